// Battles: the slider that splits Strength, the set-up form, and the GM's odds.

import { request } from "../table/request.js";

const TYPING_PAUSE_MS = 150;
const RETRY_MS = 2000;

function showSplit(split) {
  const slider = split.querySelector("input");
  const [offence, defence] = [slider.value, slider.max - slider.value];
  split.querySelector("[data-offence]").textContent = offence;
  split.querySelector("[data-defence]").textContent = defence;
  slider.style.setProperty("--share", `${(100 * offence) / slider.max}%`);
  slider.setAttribute("aria-valuetext", `${offence} offence, ${defence} defence`);
}

/** A new army needs a name and troops, and each factor's buttons take the names of the armies. */
function showSide(side) {
  const { value, selectedOptions } = side.querySelector("select");
  side.querySelector(".recruits").disabled = value !== "new";
  const name = selectedOptions[0]?.dataset.name || side.querySelector("input").value.trim();
  for (const label of side.form.querySelectorAll(`[data-army="${side.dataset.side}"]`)) {
    label.textContent = name || ["First", "Second"][side.dataset.side];
  }
}

function oddsAddress(place) {
  const form = document.getElementById(place.dataset.form);
  const asked = form ? [...new FormData(form)] : [];
  return `${place.dataset.odds}&${new URLSearchParams(asked)}`;
}

async function showOdds(place) {
  const address = oddsAddress(place);
  if (place.asked === address || !place.getClientRects().length) return;
  place.asked = address;
  place.setAttribute("aria-busy", "true");
  const reply = await request(address);
  const arrived = reply && reply.status < 429;
  if (!arrived) setTimeout(() => ((place.asked = null), refresh()), RETRY_MS);
  if (place.asked !== address) return;
  // The server has escaped it.
  place.innerHTML = arrived ? reply.text : '<p class="refusal">The odds did not arrive. Trying again…</p>';
  place.removeAttribute("aria-busy");
}

let pause = null;

function refresh() {
  document.querySelectorAll(".split").forEach(showSplit);
  document.querySelectorAll("#muster-form [data-side]").forEach(showSide);
  clearTimeout(pause);
  pause = setTimeout(() => document.querySelectorAll("[data-odds]").forEach(showOdds), TYPING_PAUSE_MS);
}

for (const type of ["input", "table:redrawn", "table:updated", "table:shown", "tap:done"]) {
  document.addEventListener(type, refresh);
}
refresh();
