// The editor's text and its preview, in which a tap changes a line's kind. Fires `notes:changed` whenever the text does.
// The dialog's `previewAt` is the address that previews the notes that it is open on.

import { showReply } from "../../table/toast.js";
import { fetchText } from "../../table/gm/uploads.js";

const PREVIEW_AFTER_MS = 250;
const byId = (id) => document.getElementById(id);

let timer = null;
/** The text that the preview is of, and which of its pages. */
let shown = { text: "", part: 1 };

export const editorText = () => byId("notes-text").value;

/** A narrow screen has room for the text or the preview, and not both. */
export function showSide(side) {
  byId("notes-form").dataset.pageSide = side;
  for (const tab of document.querySelectorAll("[data-notes-side]")) tab.setAttribute("aria-current", tab.dataset.notesSide === side);
}

async function preview(part = shown.part) {
  clearTimeout(timer);
  const text = editorText();
  const html = text && (await fetchText(byId("notes-preview"), `${byId("notes-editor").previewAt}&part=${part}`, text));
  if (text !== editorText()) return;
  shown = { text, part };
  byId("notes-preview").innerHTML = html ?? "";
  byId("notes-losses").replaceChildren(...byId("notes-preview").querySelectorAll(".notes-losses"));
}

const changed = () => document.dispatchEvent(new CustomEvent("notes:changed"));

/** Puts other notes in the editor, and shows them from the top. */
export function write(text) {
  byId("notes-text").value = text;
  byId("notes-text").setSelectionRange(0, 0);
  byId("notes-text").scrollTop = byId("notes-preview").parentElement.scrollTop = 0;
  for (const id of ["notes-preview", "notes-losses"]) byId(id).replaceChildren();
  changed();
  return preview(1);
}

function closeKinds() {
  byId("notes-preview").querySelector(".jot-kinds")?.remove();
  byId("notes-preview").querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", false);
}

function toggleKinds(button) {
  const wasOpen = button.getAttribute("aria-expanded") === "true";
  const top = button.getBoundingClientRect().top;
  closeKinds();
  byId("notes-preview").parentElement.scrollTop += button.getBoundingClientRect().top - top;
  if (wasOpen) return;
  const kinds = byId("notes-kinds").content.firstElementChild.cloneNode(true);
  kinds.querySelector(`[data-kind="${button.dataset.is}"]`)?.setAttribute("aria-pressed", true);
  if (button.dataset.line !== "0") kinds.querySelector('[data-kind="title"]')?.remove();
  button.setAttribute("aria-expanded", true);
  button.parentElement.append(kinds);
  kinds.scrollIntoView({ block: "nearest" });
}

async function changeKind(choice) {
  const { line } = choice.closest(".jot").querySelector("[data-line]").dataset;
  const before = editorText();
  // The lines may have moved since they were drawn.
  if (before !== shown.text) return preview();
  const text = await fetchText(choice, `${byId("notes-form").dataset.retype}&line=${line}&kind=${choice.dataset.kind}`, before);
  if (text === null || before !== editorText()) return;
  const { scrollTop } = byId("notes-text");
  Object.assign(byId("notes-text"), { value: text, scrollTop });
  showReply("", choice);
  changed();
  await preview();
  if (document.activeElement !== byId("notes-text")) byId("notes-preview").querySelector(`[data-line="${line}"]`)?.focus({ preventScroll: true });
}

async function turnTo(part) {
  await preview(Number(part));
  byId("notes-preview").parentElement.scrollTop = 0;
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "notes-text") return;
  changed();
  clearTimeout(timer);
  timer = setTimeout(preview, PREVIEW_AFTER_MS);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#notes-editor button");
  if (!button || button.ariaBusy) return;
  const { line, kind, part, notesSide } = button.dataset;
  if (line) toggleKinds(button);
  if (kind) changeKind(button);
  if (part) turnTo(part);
  if (notesSide) showSide(notesSide);
});
