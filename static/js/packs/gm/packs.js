// Making a pack from what is ticked, and adding one from a file.

import { chooseFile, fetchText, newUpload, store } from "../../table/gm/uploads.js";
import { openDialog } from "../../table/dialogs.js";
import { request } from "../../table/request.js";
import { showRefusal, showReply } from "../../table/toast.js";

const LARGEST_PACK = 100_000_000;
const PATIENCE_MS = 10 * 60 * 1000;
const SAVING_MS = 60_000;

/** A copy that may have been stored. Asking for the same again must not make a second. */
let lastCopy = null;

async function send(button, upload) {
  if (button.ariaBusy) return;
  const reply = await store(button, upload, () => send(button, upload));
  if (!reply) return;
  button.closest("dialog")?.close();
  showReply(reply.text, button);
}

function add(button, file) {
  if (file.size > LARGEST_PACK) return showRefusal("That is too large. Keep it under 100 MB.", button);
  send(button, newUpload(button.dataset.addPack, file));
}

function copy(button, body) {
  if (!lastCopy?.inDoubt || lastCopy.body !== body) lastCopy = newUpload(button.dataset.copyPack, body);
  send(button, lastCopy);
}

async function download(button, body) {
  button.ariaBusy = "true";
  const reply = await request(button.dataset.downloadPack, { body, patience: PATIENCE_MS });
  button.ariaBusy = null;
  if (!reply || reply.status >= 500) return showRefusal("The table did not answer. Try again.", button);
  if (!reply.ok) return showReply(reply.text, button, { refused: true });
  const href = URL.createObjectURL(new Blob([reply.text], { type: "application/json" }));
  const name = decodeURIComponent(reply.headers.get("Content-Disposition").split("UTF-8''")[1]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  button.closest("dialog")?.close();
}

async function offerChoices(button) {
  const html = await fetchText(button, button.dataset.makePack);
  if (html === null) return;
  document.getElementById("pack-choices").innerHTML = html;
  openDialog(document.getElementById("make-pack"));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-make-pack], [data-add-pack]");
  if (!button || button.ariaBusy) return;
  if (button.dataset.makePack) offerChoices(button);
  else chooseFile(".json,application/json", (file) => add(button, file));
});

document.addEventListener("change", ({ target }) => {
  const list = target.closest("[data-pack-list]");
  if (!list) return;
  const [all, ...boxes] = list.querySelectorAll("input");
  if (target === all) for (const box of boxes) box.checked = all.checked;
  const ticked = boxes.filter((box) => box.checked).length;
  Object.assign(all, { checked: ticked > 0, indeterminate: ticked > 0 && ticked < boxes.length });
  list.querySelector("[data-ticked]").textContent = ticked;
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-pack]")) return;
  event.preventDefault();
  if (form.querySelector("[aria-busy]")) return;
  const button = event.submitter ?? form.querySelector("[data-download-pack]");
  const fields = new FormData(form);
  const body = JSON.stringify({ name: fields.get("name"), chosen: fields.getAll("chosen"), to: fields.get("to") ?? "" });
  (button.dataset.copyPack ? copy : download)(button, body);
});
