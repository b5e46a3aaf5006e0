// The GM's keys. `data-key` on a control binds one, and the list under "?" is made from whatever has one.

import { showPane } from "./panes.js";
import { wants } from "./preferences.js";

const list = document.getElementById("key-list");
const ALWAYS = [["1 to 9", "Toss 1 to that player"], ["u", "Undo the latest line"]];

function controlFor(key) {
  if (/^[1-9]$/.test(key)) return document.querySelectorAll("#players .tile")[key - 1];
  if (key === "u") return document.querySelector('#log [data-act^="type=undo"]');
  return document.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

function press(event) {
  const busy = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select, dialog[open]");
  if (busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat || wants("no-keys")) return;
  const control = controlFor(event.key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  const pane = control.closest(".pane");
  if (pane?.hidden) showPane(pane.id.replace("pane-", ""));
  if (control.matches("input, textarea")) control.focus();
  else control.click();
}

function listKeys() {
  const nameOf = (control) => control.ariaLabel ?? (control.labels[0] ?? control).textContent.trim();
  const bound = [...document.querySelectorAll("[data-key]")].map((control) => [control.dataset.key, nameOf(control)]);
  const cell = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  list.replaceChildren(...[...ALWAYS, ...new Map(bound)].flatMap(([key, name]) => [cell("dt", key), cell("dd", name)]));
}

if (list) {
  document.addEventListener("keydown", press);
  document.addEventListener("table:shown", () => list.closest("dialog").open && listKeys());
}
