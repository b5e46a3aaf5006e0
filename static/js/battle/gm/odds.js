// The GM's odds: a place with `data-odds` fetches them while it is in sight, for the form that `data-form` names if any.

import { request } from "../../table/request.js";

const TYPING_PAUSE_MS = 150;
const RETRY_MS = 2000;
const BEARS_ON_ODDS = /^(armies|allies|new_names|new_troops|factors|scale|die|target)\b/;

function oddsAddress(place) {
  const form = document.getElementById(place.dataset.form);
  const asked = form ? [...new FormData(form)].filter(([name]) => BEARS_ON_ODDS.test(name)) : [];
  return `${place.dataset.odds}&${new URLSearchParams(asked)}`;
}

async function showOdds(place) {
  const address = oddsAddress(place);
  if (place.asked === address || !place.getClientRects().length) return;
  place.asked = address;
  place.setAttribute("aria-busy", "true");
  const reply = await request(address);
  const arrived = reply && reply.status < 429;
  if (!arrived) setTimeout(() => ((place.asked = null), refreshOdds()), RETRY_MS);
  if (place.asked !== address) return;
  // The server has escaped it.
  place.innerHTML = arrived ? reply.text : '<p class="refusal">The odds did not arrive. Trying again…</p>';
  place.removeAttribute("aria-busy");
}

let pause = null;

export function refreshOdds() {
  clearTimeout(pause);
  pause = setTimeout(() => document.querySelectorAll("[data-odds]").forEach(showOdds), TYPING_PAUSE_MS);
}

for (const type of ["input", "table:redrawn", "table:updated", "table:shown", "tap:done"]) {
  document.addEventListener(type, refreshOdds);
}
refreshOdds();
