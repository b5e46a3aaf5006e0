// `data-sheet` fetches a kit's sheet or form into its dialog. The server draws it again whenever the form or the table
// changes, so the page needs no rules of its own to offer only legal choices and show the odds.

import { isDraft, openDialog } from "../table/dialogs.js";
import { wasChanged } from "../table/field_values.js";
import { request } from "../table/request.js";
import { showRefusal, showReply } from "../table/toast.js";

const TYPING_PAUSE_MS = 150;
const CHANGES_NOTHING = "textarea:not([name=stat_line]), [name=name], [name$=faces]";
const LONGEST_IN_AN_ADDRESS = 2000;

function draftOf(part) {
  if (!part.matches("form")) return "";
  const draft = new URLSearchParams(new FormData(part));
  for (const { name } of part.querySelectorAll(CHANGES_NOTHING)) draft.delete(name);
  return draft.toString();
}

async function redraw(part) {
  const draft = draftOf(part);
  const turn = (part.turn = Symbol());
  const reply = await (draft.length > LONGEST_IN_AN_ADDRESS
    ? request(part.dataset.redraw, { body: new URLSearchParams(draft) })
    : request(`${part.dataset.redraw}&${draft}`));
  if (!reply || turn !== part.turn || !part.closest("dialog[open]")) return;
  if (!reply.ok) return showReply(reply.text, part, { refused: true });
  const fresh = new DOMParser().parseFromString(reply.text, "text/html").getElementById(part.id);
  // What the person's own choice rules out needs no telling, unless the table has changed too.
  const isOwnChange = !part.isBehind;
  part.isBehind = false;
  await htmx.swap({ sourceElement: part, target: part, swap: "outerMorph", text: fresh.outerHTML, isOwnChange });
  if (draftOf(part) !== draft) redraw(part);
}

function catchUp(part) {
  part.isBehind = true;
  redraw(part);
}

/** A new sheet that was closed half made, if the form that has just come is for the same thing. */
function unsentSheetIn(dialog, html) {
  const form = dialog.querySelector("form");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("form");
  const typed = [...dialog.querySelectorAll("[name=name], [name=stat_line]")].some((each) => each.value !== each.defaultValue);
  return typed && isDraft(form) && form.dataset.act === fresh?.dataset.act && form;
}

function replaceContent(dialog, html) {
  for (const form of dialog.querySelectorAll("form")) form.reset();
  dialog.innerHTML = html;
}

document.addEventListener("click", async ({ target }) => {
  const opener = target.closest("[data-sheet]");
  if (!opener || opener.ariaBusy) return;
  opener.ariaBusy = "true";
  const reply = await request(opener.dataset.sheet);
  opener.ariaBusy = null;
  const dialog = document.getElementById("sheet-dialog");
  if (!reply) return showRefusal("The table did not answer. Try again in a moment.", opener);
  if (!reply.ok || !dialog) return showReply(reply.ok ? "" : reply.text, opener, { refused: true });
  const unsent = dialog.openedFrom === opener.dataset.sheet && unsentSheetIn(dialog, reply.text);
  if (!unsent) replaceContent(dialog, reply.text);
  dialog.openedFrom = opener.dataset.sheet;
  openDialog(dialog);
  dialog.scrollTop = 0;
  if (unsent) catchUp(unsent);
});

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form[data-redraw]");
  if (!form || target.matches(CHANGES_NOTHING)) return;
  clearTimeout(form.timer);
  form.turn = null;
  form.timer = setTimeout(redraw, target.matches("[type=radio], [type=checkbox]") ? 0 : TYPING_PAUSE_MS, form);
});

document.addEventListener("click", ({ target }) => {
  const inputs = target.closest("[data-clear-line]")?.parentElement.querySelectorAll("input") ?? [];
  for (const input of inputs) {
    input.value = "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

document.addEventListener("table:updated", () => {
  const part = document.querySelector("#sheet-dialog[open] [data-redraw]");
  if (part) catchUp(part);
});

// An edit sends only the boxes that were touched, so it cannot take back what someone else has just written.
document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches("[data-changes-only]")) return;
  for (const box of target.querySelectorAll(".box")) {
    const controls = [...box.querySelectorAll("[name]")];
    if (controls.some(wasChanged)) continue;
    for (const { name } of controls) formData.delete(name);
  }
});
