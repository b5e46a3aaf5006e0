// Files and pasted text on their way into the editor. The server converts them, and says how else they could be read.

import { showRefusal, showReply } from "../../table/toast.js";
import { editorText, showSide, write } from "./editor_preview.js";
import { chooseFile, fetchText } from "../../table/gm/uploads.js";

/** Editors put HTML on the clipboard for plain text too, but only a document has these. */
const STRUCTURE = /<(h[1-6]|blockquote|table|li)[\s>]/i;
const byId = (id) => document.getElementById(id);

/**
 * What was last brought in: a `file`, or `plain` text and perhaps its `html`, with the text `before` and `after` it.
 * `made` is the editor's text just after, and `reading` is how it was read.
 */
let source = null;
let latest = 0;

export function forgetImport() {
  source = null;
  latest++;
  byId("notes-reading").replaceChildren();
}

async function convert(from, reading) {
  const query = new URLSearchParams({ ...reading, ...(from.html && { rich: true }) });
  const body = from.file ?? (reading.format === "html" ? from.html : from.plain);
  const reply = await fetchText(byId("notes-file"), `${byId("notes-form").dataset.convert}&${query}`, body);
  return reply && JSON.parse(reply);
}

/** Gives nothing if something else has been brought in, or typed, in the meantime. */
async function unlessOvertaken(converting) {
  const [turn, text] = [++latest, editorText()];
  const converted = await converting;
  return turn === latest && text === editorText() ? converted : null;
}

function accept(from, converted) {
  const text = (from.before ?? "") + converted.text + (from.after ?? "");
  if (text !== editorText()) write(text);
  source = { ...from, made: editorText(), reading: converted.reading };
  byId("notes-reading").innerHTML = converted.said;
  showReply("", byId("notes-file"));
  if (from.file || converted.reading.format !== "shorthand") showSide("preview");
}

async function load(file) {
  const converted = await unlessOvertaken(convert({ file }, {}));
  if (!converted) return;
  if (!converted.text.trim()) return showRefusal(`“${file.name}” is empty. Choose another file.`, byId("notes-file"));
  const wouldLoseText = editorText().trim() && editorText() !== source?.made;
  if (!wouldLoseText || confirm(`Replace what is in the editor with “${file.name}”?`)) accept({ file }, converted);
}

/** Plain text that is Markdown or the shorthand is believed before the HTML that came with it. */
async function convertPasted(from) {
  const plain = await convert(from, {});
  return plain?.isProse && from.html ? ((await convert(from, { format: "html" })) ?? plain) : plain;
}

/** The browser pastes as usual. Only a whole new document is then converted unasked; for any other, it is offered. */
function pasted({ target, clipboardData }) {
  const [plain, html] = ["text/plain", "text/html"].map((type) => clipboardData.getData(type));
  if (!plain.trim()) return;
  const [before, after] = [target.value.slice(0, target.selectionStart), target.value.slice(target.selectionEnd)];
  const from = { plain, html: STRUCTURE.test(html) ? html : null, before, after };
  const isWhole = !(before + after).trim() && !byId("notes-editor").isOfStoredNotes;
  setTimeout(async () => {
    if (!isWhole && !plain.trim().includes("\n")) return;
    const converted = await unlessOvertaken(isWhole ? convertPasted(from) : convert(from, { format: "shorthand" }));
    if (!converted) return;
    if (converted.reading.format !== "shorthand") return accept(from, converted);
    source = { ...from, made: editorText(), reading: converted.reading };
    byId("notes-reading").innerHTML = converted.said;
  });
}

async function readAgain(button) {
  const from = "whole" in button.dataset ? { plain: editorText(), made: editorText(), reading: {} } : source;
  if (editorText() !== from.made && !confirm("Reading it again loses the changes that you have made since. Go on?")) return;
  const change = Object.fromEntries(new URLSearchParams(button.dataset.readAs));
  const converted = await unlessOvertaken(convert(from, { ...from.reading, ...change }));
  if (!converted) return;
  accept(from, converted);
  (byId("notes-reading").querySelector("[aria-pressed=true], button") ?? byId("notes-file")).focus();
}

if (byId("notes-form")) {
  document.addEventListener("paste", (event) => event.target.id === "notes-text" && pasted(event));
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("#notes-editor button");
    if (button?.id === "notes-file") chooseFile("", load);
    if (button?.dataset.readAs) readAgain(button);
  });
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.target.closest("#notes-editor") || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") load(event.dataTransfer.files[0]);
    });
  }
}
