// Messages count as read once the newest has been in sight for a moment, and each new one is told to screen readers.

import { markRead } from "./read_marks.js";

const LOOK_EVERY_MS = 700;
const newest = () => document.querySelector("#messages .messages > li:last-child");
const known = new Set([...document.querySelectorAll("#messages .messages > li")].map((row) => row.id));
let glimpsed = null;

/** By its last line, since a long one may be taller than the list. */
function isInSight(row) {
  if (!row || document.hidden || document.querySelector("dialog[open]")) return false;
  const { bottom, height } = row.getBoundingClientRect();
  const list = document.getElementById("message-scroll").getBoundingClientRect();
  return height > 0 && bottom > 0 && bottom - height / 2 < list.bottom && Math.min(bottom, list.bottom) <= innerHeight;
}

function look() {
  const upto = document.getElementById("newest-unread")?.dataset.upto;
  const seen = upto && isInSight(newest()) ? upto : null;
  if (seen && glimpsed) markRead("messages", seen);
  glimpsed = seen;
}

function announce() {
  const row = newest();
  const isNews = row && !known.has(row.id) && !row.matches(".mine");
  if (isNews) document.getElementById("announcer").textContent = row.querySelector("p").textContent.replace(/\s+/g, " ");
  for (const each of document.querySelectorAll("#messages .messages > li")) known.add(each.id);
}

if (document.getElementById("messages")) {
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("table:updated", announce);
}
