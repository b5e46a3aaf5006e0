// The editor for scenario notes.

import { openDialog } from "../table/dialogs.js";
import { showRefusal, showReply } from "../table/toast.js";
import { chooseFile, fetchText, newUpload, store } from "./uploads.js";

const PREVIEW_AFTER_MS = 250;
const byId = (id) => document.getElementById(id);

/** What has been typed and not saved, by the address that would save it. Closing the editor loses none of it. */
const drafts = new Map();
/** The draft in the editor: its `address`, its `text`, the `source` text that it began as, and its last `upload`. */
let draft = null;
let timer = null;

async function preview() {
  const text = byId("notes-text").value;
  const html = text && (await fetchText(byId("notes-preview"), byId("notes-form").dataset.preview, text));
  if (text === byId("notes-text").value) byId("notes-preview").innerHTML = html ?? "";
}

function write(text) {
  byId("notes-text").value = text;
  byId("notes-text").setSelectionRange(0, 0);
  draft.text = byId("notes-text").value;
  preview();
}

function startFrom(text) {
  write(text);
  draft.source = draft.text;
}

const isChanged = ({ text, source }) => text.trim() !== "" && text !== source;

async function load(file) {
  const target = draft;
  const text = await fetchText(byId("notes-file"), byId("notes-form").dataset.decode, file);
  if (text === null || draft !== target) return;
  if (!text.trim()) return showRefusal(`“${file.name}” is empty. Choose another file.`, byId("notes-file"));
  const wouldLoseTyping = isChanged(draft) && draft.text !== draft.loaded;
  if (wouldLoseTyping && !confirm(`Replace what you have typed with “${file.name}”?`)) return;
  showReply("", byId("notes-file"));
  write(text);
  draft.loaded = draft.text;
}

async function openEditor(button) {
  const stored = button.dataset.notes ? await fetchText(button, button.dataset.notes) : "";
  if (stored === null) return;
  const address = button.dataset.save ?? byId("notes-form").dataset.save;
  draft = drafts.get(address) ?? { address, text: "", source: "" };
  drafts.set(address, draft);
  const isUnsaved = isChanged(draft) && draft.text !== stored;
  if (isUnsaved) write(draft.text);
  else startFrom(stored);
  openDialog(byId("notes-editor"));
  if (isUnsaved && stored) {
    const discard = { label: "Discard them", run: () => startFrom(stored) };
    showRefusal("These notes have changes that you have not saved.", byId("notes-form"), discard);
  }
}

/** New notes may have been stored by a save that got no answer. If so, later changes belong to that scenario. */
async function addressFor(saving, form, retry) {
  if (saving.address !== form.dataset.save || !saving.upload?.inDoubt) return saving.address;
  const earlier = await store(form, saving.upload, retry);
  if (!earlier) return saving.upload.inDoubt ? null : saving.address;
  if (!confirm("Your earlier save did arrive. Replace those notes with these? To keep both, cancel and save again.")) return null;
  return `${saving.address}&scenario=${earlier.headers.get("Cooltable-Created")}`;
}

async function save(form, saving = draft) {
  if (form.ariaBusy) return;
  const retry = () => save(form, saving);
  const { text, upload } = saving;
  if (!upload?.inDoubt || upload.body !== text) {
    const isReplacing = upload?.inDoubt && upload.address !== saving.address;
    const address = isReplacing ? upload.address : await addressFor(saving, form, retry);
    if (!address) return;
    saving.upload = newUpload(address, text);
  }
  const reply = await store(form, saving.upload, retry);
  if (!reply) return;
  if (saving.text === text) {
    drafts.delete(saving.address);
    if (draft === saving) byId("notes-editor").close();
  } else if (saving.address === form.dataset.save) {
    // More was typed on the way, so the editor stays open, now on the scenario that has just been made.
    drafts.delete(saving.address);
    saving.address += `&scenario=${reply.headers.get("Cooltable-Created")}`;
    drafts.set(saving.address, saving);
  }
  showReply(reply.text, document.body);
}

if (byId("notes-form")) {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-notes]")) openEditor(button);
    if (button?.id === "notes-file") chooseFile("", load);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.id !== "notes-text") return;
    draft.text = target.value;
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
