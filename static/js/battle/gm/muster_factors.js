// The set-up form's factors follow the armies' qualities, except for those that the GM has set.

import { request } from "../../table/request.js";
import { refreshOdds } from "./odds.js";

const RETRY_MS = 2000;
const BEARS_ON_FACTORS = /^(armies|allies|new_troops)\b/;

/** The factors that the GM has set. */
export const settled = new Set();
/** The latest question, and its `factors` once they have come. */
let asked = {};

export const factorRows = (form) => [...form.querySelectorAll("[data-factor]")];

function showSuggestions(form) {
  for (const row of factorRows(form)) {
    const { factor } = row.dataset;
    const side = settled.has(factor) ? undefined : asked.factors?.[factor];
    if (!settled.has(factor) && asked.factors) row.querySelector(`[type=radio][value="${side ?? ""}"]`).checked = true;
    row.toggleAttribute("data-page-suggested", side !== undefined);
  }
  refreshOdds();
}

async function ask(form, question) {
  const reply = await request(question.address);
  question.answer = null;
  if (asked !== question) return;
  if (reply && reply.status < 429) {
    // A set-up that is refused, such as a new army with no troops yet, suggests nothing.
    question.factors = reply.ok ? JSON.parse(reply.text) : {};
    showSuggestions(document.getElementById(form.id) ?? form);
  } else {
    question.address = null;
    setTimeout(() => form.isConnected && suggest(form), RETRY_MS);
  }
}

export function suggest(form) {
  const fields = [...new FormData(form)].filter(([name]) => BEARS_ON_FACTORS.test(name));
  const address = `${form.dataset.suggestions}&${new URLSearchParams(fields)}`;
  if (asked.address === address) return showSuggestions(form);
  if (!form.getClientRects().length) return;
  asked = { address };
  asked.answer = ask(form, asked);
}

// A click, as choosing what is already chosen settles it too. Arrow keys also click.
document.addEventListener(
  "click",
  ({ target }) => {
    if (!target.matches("[data-factor] [type=radio]")) return;
    settled.add(target.closest("[data-factor]").dataset.factor);
    target.form.dispatchEvent(new Event("input", { bubbles: true }));
  },
  true,
);

// A quick tap must not send the factors of the armies that were chosen before.
document.addEventListener(
  "submit",
  (event) => {
    const { target, submitter } = event;
    if (!asked.answer || !target.matches("#muster-form, [data-with=muster-form]")) return;
    event.preventDefault();
    event.stopPropagation();
    asked.answer.then(() => target.isConnected && target.requestSubmit(submitter));
  },
  true,
);
