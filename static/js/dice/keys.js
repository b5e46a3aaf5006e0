// The tray's keys and goal boxes edit its formula. Only the server reads formulas, so it does the editing.
// Each reply also says what every key would do next, so a tap seldom waits. Keys that must wait keep their order.

import { request } from "../table/request.js";
import { showRefusal } from "../table/toast.js";

const TYPING_PAUSE_MS = 120;
const RETRY_AFTER_MS = [300, 700, 1500];

const byId = (id) => document.getElementById(`tray-${id}`);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const goalKey = () => `${byId("goal-kind").value}:${byId("goal").value.slice(0, 30)}`;

/** The keys that have been tapped and are not in the formula yet. */
let waiting = [];
/** The server's last word: a formula, its goal, and what each key makes of it. */
let known = null;
/** A tap on Roll, Save or the options, held until the formula is whole. */
let held = null;
let asking = false;
let typing;

function write(formula) {
  if (byId("formula").value === formula) return;
  byId("formula").value = formula;
  byId("form").dispatchEvent(new Event("input", { bubbles: true }));
}

function press(...keys) {
  waiting.push(...keys);
  advance();
}

function advance() {
  const field = byId("formula");
  if (known?.pool !== byId("form").dataset.pool) known = null;
  if (known?.formula === field.value && waiting[0] in known.after) write(known.after[waiting.shift()]);
  field.setAttribute("aria-busy", waiting.length > 0);
  if (waiting.length || known?.formula !== field.value) ask();
  if (waiting.length) return;
  const tap = held;
  held = null;
  tap?.();
}

async function fetchEdit(formula, keys) {
  const query = new URLSearchParams([["formula", formula], ...keys.map((key) => ["keys", key])]);
  for (const ms of [0, ...RETRY_AFTER_MS]) {
    await pause(ms);
    const reply = await request(`${byId("form").dataset.route}&${query}`);
    if (reply?.ok) return JSON.parse(reply.text);
    if (!keys.length) break;
  }
  return null;
}

async function ask() {
  if (asking) return;
  asking = true;
  const { pool, mostKeys } = byId("form").dataset;
  const [formula, queue, keys] = [byId("formula").value, waiting, waiting.slice(0, Number(mostKeys))];
  const edit = await fetchEdit(formula, keys);
  asking = false;
  const outdated = formula !== byId("formula").value || queue !== waiting;
  if (!edit && !outdated && (keys.length || !waiting.length)) return giveUp();
  if (edit && !outdated) {
    known = { ...edit, pool };
    waiting.splice(0, keys.length);
    write(edit.formula);
    if (!waiting.length) showGoal(edit);
  }
  advance();
}

function giveUp() {
  held = null;
  if (!waiting.length) return;
  showRefusal("The table did not answer, so your last keys are not in the formula yet.", byId("form"), { label: "Try again", run: advance });
}

/** A formula that is blank or half typed says nothing of its goal, so the box keeps what was typed in it. */
function showGoal({ reads, goal, goal_kind: kind }) {
  if (!reads || document.activeElement === byId("goal")) return;
  byId("goal").value = goal ?? "";
  if (kind) byId("goal-kind").value = kind;
}

function clear() {
  [waiting, held, byId("goal").value] = [[], null, ""];
  write("");
  advance();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#tray-clear")) return clear();
  const key = target.closest("[data-build]")?.dataset.build;
  if (!key) return;
  // A goal may be typed before there are dice to hold it.
  press(key, ...(byId("goal").value && !byId("formula").value.trim() ? [goalKey()] : []));
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-goal]")) press(goalKey());
  if (target !== byId("formula")) return;
  if (!target.value) byId("goal").value = "";
  clearTimeout(typing);
  typing = setTimeout(advance, TYPING_PAUSE_MS);
});

function hold(event, tap) {
  if (!waiting.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  held = tap;
  advance();
}

// On the window, to come before all that would read the formula.
window.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("#tray-roll button, #tray-save");
    if (button) hold(event, () => button.click());
  },
  true,
);
window.addEventListener("submit", (event) => event.target === byId("form") && hold(event, () => byId("form").requestSubmit()), true);

document.addEventListener("table:shown", () => byId("form")?.getClientRects().length && advance());
