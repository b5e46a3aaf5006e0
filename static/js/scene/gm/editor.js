// The editor for scenario notes: opening it, keeping its draft, and saving.

import { openDialog } from "../../table/dialogs.js";
import { showReply } from "../../table/toast.js";
import { draftFor, forget, forgetOldDrafts, isChanged, keep } from "./drafts.js";
import { editorText, showSide, write } from "./editor_preview.js";
import { forgetImport } from "./importing.js";
import { fetchText, newUpload, store } from "../../table/gm/uploads.js";

const byId = (id) => document.getElementById(id);

/** The draft in the editor. */
let draft = null;
/** The notes that the table had when the editor was opened. */
let storedText = "";

/** With the line ends that a text box would give it. */
async function fetchStored(source, address) {
  const text = address ? await fetchText(source, address) : "";
  return text?.replace(/\r\n?/g, "\n") ?? null;
}

function startAfresh() {
  Object.assign(draft, { source: storedText, upload: null });
  byId("notes-restored").replaceChildren();
  forgetImport();
  write(storedText);
  showSide("text");
}

function restore() {
  const notice = byId(draft.source === storedText ? "notes-draft" : "notes-outdated-draft");
  byId("notes-restored").replaceChildren(notice.content.cloneNode(true));
  write(draft.text);
  showSide("text");
}

async function openEditor(button) {
  const { notes, save, preview } = { ...byId("notes-form").dataset, ...button.dataset };
  const stored = await fetchStored(button, notes);
  if (stored === null) return;
  const next = draftFor(save);
  if (next.address !== draft?.address || next.text !== draft.text) forgetImport();
  draft = Object.assign(next, { storedAt: notes });
  storedText = stored;
  Object.assign(byId("notes-editor"), { previewAt: preview, isOfStoredNotes: Boolean(notes) });
  if (isChanged(draft) && draft.text !== stored) restore();
  else startAfresh();
  openDialog(byId("notes-editor"));
}

/** New notes may have been stored by a save that got no answer. If so, later changes belong to that scenario. */
async function addressFor(saving, form, retry) {
  if (saving.address !== form.dataset.save || !saving.upload?.inDoubt) return saving.address;
  const earlier = await store(form, saving.upload, retry);
  if (!earlier) return saving.upload.inDoubt ? null : saving.address;
  if (!confirm("Your earlier save did arrive. Replace those notes with these? To keep both, cancel and save again.")) return null;
  return `${saving.address}&scenario=${earlier.headers.get("Cooltable-Created")}`;
}

/** Another window, or an undo, may have changed the notes since the draft began. */
async function mayReplace(saving, form) {
  if (!saving.storedAt) return true;
  const stored = await fetchStored(form, saving.storedAt);
  if (stored === null) return false;
  if ([saving.source, saving.text, saving.upload?.body].includes(stored)) return true;
  return confirm("The saved notes have changed since you began. Replace them with yours?");
}

async function save(form, saving = draft) {
  if (form.ariaBusy) return;
  const retry = () => save(form, saving);
  const { text, upload } = saving;
  if (!upload?.inDoubt || upload.body !== text) {
    const isReplacing = upload?.inDoubt && upload.address !== saving.address;
    const address = isReplacing ? upload.address : await addressFor(saving, form, retry);
    if (!address || !(await mayReplace(saving, form))) return;
    saving.upload = newUpload(address, text);
  }
  // Should the page be reloaded before the answer comes, saving again must not make a second scenario.
  keep({ ...saving, upload: { ...saving.upload, inDoubt: true } });
  const reply = await store(form, saving.upload, retry);
  if (!reply) return keep(saving);
  forget(saving);
  saving.source = text;
  if (draft.address === saving.address && draft.text === text) {
    byId("notes-editor").close();
  } else if (saving.text !== text) {
    // More was typed on the way, so the editor stays open, now on the scenario that has just been made.
    if (saving.address === form.dataset.save) saving.address += `&scenario=${reply.headers.get("Cooltable-Created")}`;
    keep(saving);
  }
  showReply(reply.text, document.body);
}

if (byId("notes-form")) {
  forgetOldDrafts();
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-notes]")) openEditor(button);
    if (button?.matches("[data-discard-draft]")) startAfresh();
  });
  document.addEventListener("notes:changed", () => {
    draft.text = editorText();
    keep(draft);
  });
  document.addEventListener("submit", ({ target }) => target.id === "notes-form" && save(target));
}
