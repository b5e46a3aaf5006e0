// Counts down to the clock's next offer, by the server's time.

import { serverNow } from "../../table/live.js";

// The page knows the server's time only to the second, and an offer must never come before the server would take it.
const SLACK_SECONDS = 1;

function write(id, words) {
  const place = document.getElementById(id);
  if (place.textContent !== words) place.textContent = words;
}

function count() {
  const face = document.getElementById("clock-face");
  if (!face) return;
  const held = !face.dataset.due;
  const left = Math.max(0, Math.ceil(Number(face.dataset.due) + SLACK_SECONDS - serverNow()));
  const due = !held && !left;
  face.toggleAttribute("data-page-due", due);
  write("clock-left", held ? "Held" : `${Math.max(1, Math.round(left / 60))} min`);
  write("clock-news", due ? "The clock has come round. You may raise the tension." : "");
}

count();
setInterval(count, 1000);
document.addEventListener("table:updated", count);
