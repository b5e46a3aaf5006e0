// The GM's uploads: a location's picture, and the editor for scenario notes. Both send a file's bare bytes.

import { openDialog } from "../table/dialogs.js";
import { showRefusal, showReply } from "../table/toast.js";

const PREVIEW_AFTER_MS = 250;
const byId = (id) => document.getElementById(id);
let saveTo = null;
let draft = "";
let timer = null;

/** Gives the reply's text, or `null` having shown why not. */
async function send(source, url, body) {
  const address = body?.name ? `${url}&name=${encodeURIComponent(body.name)}` : url;
  source.ariaBusy = "true";
  try {
    const reply = await fetch(address, { method: body === undefined ? "GET" : "POST", body, headers: { "HX-Request": "true" } });
    const text = await reply.text();
    if (reply.ok) return text;
    if (reply.status >= 500) throw new Error(text);
    showReply(text, source, { refused: true });
  } catch {
    showRefusal("That did not get through. Check that the file is not too large, and try again.", source);
  } finally {
    source.ariaBusy = null;
  }
  return null;
}

function chooseFile(accept, use) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files[0] && use(input.files[0]));
  input.click();
}

async function hang(button, file) {
  const done = await send(button, button.dataset.picture, file);
  if (done !== null) showReply(done, button);
}

async function preview() {
  const text = byId("notes-text").value;
  const html = text && (await send(byId("notes-preview"), byId("notes-form").dataset.preview, text));
  if (text === byId("notes-text").value) byId("notes-preview").innerHTML = html ?? "";
}

function write(text) {
  byId("notes-text").value = text;
  byId("notes-text").setSelectionRange(0, 0);
  if (!saveTo) draft = text;
  preview();
}

async function load(file) {
  const text = await send(byId("notes-file"), byId("notes-form").dataset.decode, file);
  if (text === null) return;
  if (!text.trim()) return showRefusal(`“${file.name}” is empty. Choose another file.`, byId("notes-file"));
  showReply("", byId("notes-file"));
  write(text);
}

/** New notes that were never saved are still there when the editor is next opened. */
async function openEditor(button) {
  const text = button.dataset.notes ? await send(button, button.dataset.notes) : draft;
  if (text === null) return;
  saveTo = button.dataset.save;
  write(text);
  openDialog(byId("notes-editor"));
}

async function save(form) {
  const done = form.ariaBusy ? null : await send(form, saveTo ?? form.dataset.save, byId("notes-text").value);
  if (done === null) return;
  if (!saveTo) draft = "";
  byId("notes-editor").close();
  showReply(done, document.body);
}

if (byId("notes-form")) {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-picture]")) chooseFile("image/*", (file) => hang(button, file));
    if (button?.matches("[data-notes]")) openEditor(button);
    if (button?.id === "notes-file") chooseFile("", load);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.id !== "notes-text") return;
    if (!saveTo) draft = target.value;
    clearTimeout(timer);
    timer = setTimeout(preview, PREVIEW_AFTER_MS);
  });
  document.addEventListener("submit", ({ target }) => target.id === "notes-form" && save(target));
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.target.closest("#notes-editor") || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") load(event.dataTransfer.files[0]);
    });
  }
}
