// Each new log line is announced to screen readers, and shown under the tiles. A player's Undo runs out in time.

import { serverNow } from "./live.js";

const announcer = document.getElementById("announcer");
const latest = document.getElementById("latest");
const newest = () => document.querySelector("#log > li");
let announced = newest()?.id;

function tell() {
  const line = newest();
  const words = line?.querySelector(".said");
  latest?.replaceChildren(...(words?.cloneNode(true).childNodes ?? []));
  if (line && line.id !== announced) announcer.textContent = words.textContent;
  announced = line?.id;
}

function expire() {
  for (const button of document.querySelectorAll("[data-until]")) {
    button.toggleAttribute("data-page-expired", button.dataset.until < serverNow());
  }
}

tell();
expire();
document.addEventListener("table:updated", tell);
document.addEventListener("table:updated", expire);
setInterval(expire, 1000);
