// `data-sheet` fetches a kit's sheet or form into its dialog. The server draws it again whenever the form or the table
// changes, so the page needs no rules of its own to offer only legal choices and show the odds.

import { openDialog } from "../table/dialogs.js";
import { showRefusal, showReply } from "../table/toast.js";

const TYPING_PAUSE_MS = 150;
const CHANGES_NOTHING = "textarea, [name=name], [name$=faces]";

async function ask(address) {
  try {
    const reply = await fetch(address, { headers: { "HX-Request": "true" } });
    return { ok: reply.ok, html: await reply.text() };
  } catch {
    return null;
  }
}

function draftOf(part) {
  if (!part.matches("form")) return "";
  const draft = new URLSearchParams(new FormData(part));
  for (const { name } of part.querySelectorAll(CHANGES_NOTHING)) draft.delete(name);
  return draft.toString();
}

async function redraw(part) {
  const draft = draftOf(part);
  const turn = (part.turn = Symbol());
  const reply = await ask(`${part.dataset.redraw}&${draft}`);
  if (!reply || turn !== part.turn || !part.closest("dialog[open]")) return;
  if (!reply.ok) return showReply(reply.html, part, { refused: true });
  const fresh = new DOMParser().parseFromString(reply.html, "text/html").getElementById(part.id);
  await htmx.swap({ sourceElement: part, target: part, swap: "outerMorph", text: fresh.outerHTML });
  // A choice that another has just ruled out falls back to the first.
  for (const group of part.querySelectorAll(".choice:not(:has(:checked:enabled)):has(input:enabled)")) {
    group.querySelector("input:enabled").checked = true;
  }
  if (draftOf(part) !== draft) redraw(part);
}

document.addEventListener("click", async ({ target }) => {
  const opener = target.closest("[data-sheet]");
  if (!opener || opener.ariaBusy) return;
  opener.ariaBusy = "true";
  const reply = await ask(opener.dataset.sheet);
  opener.ariaBusy = null;
  const dialog = document.getElementById("sheet-dialog");
  if (!reply) return showRefusal("The table did not answer. Try again in a moment.", opener);
  if (!reply.ok || !dialog) return showReply(reply.ok ? "" : reply.html, opener, { refused: true });
  dialog.innerHTML = reply.html;
  openDialog(dialog);
  dialog.scrollTop = 0;
});

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form[data-redraw]");
  if (!form || target.matches(CHANGES_NOTHING)) return;
  clearTimeout(form.timer);
  form.turn = null;
  form.timer = setTimeout(redraw, target.matches("[type=radio], [type=checkbox]") ? 0 : TYPING_PAUSE_MS, form);
});

document.addEventListener("table:updated", () => {
  const part = document.querySelector("#sheet-dialog[open] [data-redraw]");
  if (part) redraw(part);
});

// An edit sends only the boxes that were touched, so it cannot take back what someone else has just written.
document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches("[data-changes-only]")) return;
  for (const box of target.querySelectorAll(".box")) {
    const controls = [...box.querySelectorAll("[name]")];
    if (controls.some((each) => each.value !== each.defaultValue || each.checked !== each.defaultChecked)) continue;
    for (const { name } of controls) formData.delete(name);
  }
});
