// Chips fly from where points were to where they went. The numbers never wait for them.

import { clink } from "../table/preferences.js";

const MOST_CHIPS = 5;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** What stands for the account in each part of the screen that is in sight. */
function places(area, account) {
  const all = area.querySelectorAll(`[data-account="${account}"]`);
  return [...all].find((place) => place.getClientRects().length && (area.matches(".stage") || !place.closest(".stage")));
}

function centre(place, fallback) {
  if (!place) return { x: fallback.left + fallback.width / 2, y: fallback.top - 40 };
  const box = (place.querySelector(".amount") ?? place).getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

function fly(area, source, target, delay) {
  const bounds = area.getBoundingClientRect();
  const [from, to] = [centre(source, bounds), centre(target, bounds)];
  const chip = Object.assign(document.createElement("span"), { className: "chip flying" });
  chip.style.fontSize = getComputedStyle(area).fontSize;
  document.body.append(chip);
  const at = ({ x, y }, scale, opacity) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity });
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - Math.abs(from.x - to.x) / 6 - 20 };
  const path = [at(from, 0.6, 0), { ...at(from, 0.8, 1), offset: 0.08 }, at(top, 1.25, 1), at(to, 0.7, 1)];
  chip.animate(path, { duration: 650, delay, easing: "ease-in-out", fill: "backwards" }).onfinish = () => {
    chip.remove();
    target?.querySelector(".amount")?.animate({ transform: ["scale(1.3)", "scale(1)"] }, 250);
  };
}

document.addEventListener("table:updated", ({ detail }) => {
  if (!detail.flights) return;
  const flights = detail.flights.split(" ").map((flight) => flight.split(","));
  const mine = document.querySelector(".stash")?.dataset.account;
  clink(flights.some(([, target]) => target === mine));
  if (calm.matches || document.hidden) return;
  for (const area of document.querySelectorAll(".stage, body:not(.tv)")) {
    for (const [from, to, amount] of flights) {
      const [source, target] = [places(area, from), places(area, to)];
      if (!source && !target) continue;
      for (let chip = 0; chip < Math.min(amount, MOST_CHIPS); chip++) fly(area, source, target, chip * 90);
    }
  }
});
