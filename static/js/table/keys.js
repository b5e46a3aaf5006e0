// The keys of the GM and the players. `data-key` on a control binds one, and the list under "?" is made from whatever has one.

import { isCurrent } from "./live.js";
import { showPane } from "./panes.js";
import { wants } from "./preferences.js";
import { awaitsNews } from "./taps.js";
import { showRefusal } from "./toast.js";

const list = document.getElementById("key-list");
const isPlayer = document.body.matches(".phone");
// A player's are listed even while their controls are away, as End turn mostly is.
const ALWAYS = isPlayer
  ? [["1 to 9", "Toss 1 to that tile"], ["r", "Roll the dice in the tray"], ["d", "Type a roll"], ["e", "End my turn"],
    ["a", "Answer what waits"], ["m", "Write a message"], ["u", "Undo the latest line"]]
  : [["1 to 9", "Toss 1 to that player"], ["u", "Undo the latest line"]];

function controlFor(key) {
  if (/^[1-9]$/.test(key)) return document.querySelectorAll(":is(#players, #tiles) .tile")[key - 1];
  if (isPlayer && key === "r") return document.querySelector("#tray-roll .primary");
  return document.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** Only ever the latest line: nobody would see that an older one had gone instead. */
function undoLatest() {
  const line = document.querySelector("#log > li");
  const undo = line?.querySelector('[data-act^="type=undo"]');
  if (awaitsNews() || !isCurrent()) showRefusal("The log has not caught up yet, so nothing was undone. Try again in a moment.");
  else if (undo) undo.click();
  else if (line) showRefusal("The latest line cannot be undone. To take back an earlier one, use its Undo in the log.");
  else showRefusal("There is nothing to undo yet.");
}

/** Whether the key belongs to the field that has the focus. A number box has no use for letters, nor a slider for any of ours. */
function isTyping({ target, key }) {
  if (target.matches("input[type=number]")) return /^[0-9]$/.test(key);
  return target.matches("input:not([type=checkbox], [type=radio], [type=range]), textarea, select");
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || wants("no-keys")) return;
  if (document.querySelector("dialog[open]")) return;
  if (isTyping(event)) return event.key === "Escape" && !event.isComposing ? event.target.blur() : undefined;
  const key = event.key.toLowerCase();
  const control = controlFor(key);
  if (!control && key !== "u") return;
  event.preventDefault();
  if (!control) return undoLatest();
  const pane = control.closest(".pane");
  if (pane?.hidden) showPane(pane.id.replace("pane-", ""));
  if (control.matches("input, textarea")) control.focus();
  else control.click();
}

function listKeys() {
  const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.trim();
  const bound = [...document.querySelectorAll("[data-key]")].map((control) => [control.dataset.key, nameOf(control)]);
  const cell = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const others = bound.filter(([key]) => !ALWAYS.some(([listed]) => listed === key));
  list.replaceChildren(...[...ALWAYS, ...new Map(others)].flatMap(([key, name]) => [cell("dt", key), cell("dd", name)]));
}

if (list) {
  document.addEventListener("keydown", press);
  document.addEventListener("table:shown", () => list.closest("dialog").open && listKeys());
}
