// Buttons and forms with `data-act` take actions. Each tap gets an id of its own, and every retry sends the very same body.
// Fires `tap:sending` on the element, with fields that may be added to, and `tap:done`, with the id of what the action made.

import { deliver, newId } from "./delivery.js";
import { repeats } from "./double_taps.js";
import { wasChanged } from "./field_values.js";
import { revision } from "./live.js";
import { request } from "./request.js";
import { showRefusal, showReply } from "./toast.js";

const RETRY_AFTER_MS = [300, 700, 1500, 2500];

/** The taps that are on their way. */
const pending = new Set();
/** The taps that got no answer, and the "Try again" button that offers to send them all. */
let lost = { taps: [], offer: null };

/** The last tap that counted. Its reply can come before its push. */
let counted = null;

/** Whether a tap is on its way or has counted, and this screen has heard nothing from the table since it was made. */
export const awaitsNews = () => [...pending, counted].some((tap) => tap?.revision === revision());

/** Everything that a tap on this button or form would send, but for its id. */
export function fieldsOf(source, submitter) {
  const fields = new URLSearchParams(source.dataset.act);
  for (const form of formsOf(source)) {
    for (const [name, value] of new FormData(form)) fields.append(name, value);
    for (const box of form.querySelectorAll("[data-unticked]:not(:checked)")) fields.append(box.dataset.unticked, box.value);
  }
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  return fields;
}

function formsOf(source) {
  return [source.matches("form") && source, document.getElementById(source.dataset.with)].filter(Boolean);
}

function offerRetry(tap) {
  const taps = [...(lost.offer?.isConnected ? lost.taps : []), tap];
  const retry = { label: "Try again", run: () => taps.forEach(send) };
  const doubt = taps.length > 1 ? `these ${taps.length} moves` : "that";
  const sentence = `The table did not answer, so ${doubt} may or may not have counted. “Try again” cannot count anything twice.`;
  lost = { taps, offer: showRefusal(sentence, tap.source, retry) };
}

async function send(tap) {
  const { source, body } = tap;
  pending.add(tap);
  source.setAttribute("aria-busy", "true");
  const reply = await deliver((headers) => request(document.body.dataset.taps, { body, headers }), RETRY_AFTER_MS);
  pending.delete(tap);
  if (![...pending].some((other) => other.source === source)) source.removeAttribute("aria-busy");
  if (!reply) return offerRetry(tap);
  if (reply.declined) return;
  if (reply.status >= 500) return showRefusal("Something went wrong at the server. Check the log before trying again.", source);
  if (reply.status !== 200) return showReply(reply.text, source, { refused: true });
  counted = tap;
  finish(tap, reply);
}

function finish({ source, dialog }, reply) {
  if ("reloadAfterTap" in document.body.dataset) return location.reload();
  if (source.matches("form:not([data-keep])")) source.reset();
  dialog?.close();
  showReply("quiet" in source.dataset ? "" : reply.text, source);
  const done = new CustomEvent("tap:done", { bubbles: true, detail: { created: reply.headers.get("Cooltable-Created"), source } });
  (source.isConnected ? source : document).dispatchEvent(done);
}

/** A push may give an element another action, or an action another element, while its tap is on its way. */
const isUnderWay = (source, asked) =>
  [...pending].some((tap) => tap.asked === asked || (tap.source === source && tap.act === source.dataset.act));

function tap(source, submitter) {
  const body = fieldsOf(source, submitter);
  const asked = body.toString();
  if (!repeats(source) && isUnderWay(source, asked)) return;
  if (source.dataset.confirm && !confirm(source.dataset.confirm)) return;
  source.dispatchEvent(new CustomEvent("tap:sending", { bubbles: true, detail: { fields: body } }));
  body.set("id", newId());
  // Found now, as the push may come before the reply, and take the source out of its dialog.
  const dialog = source.closest("[data-stay]") ? null : source.closest("dialog");
  send({ source, dialog, body, asked, act: source.dataset.act, revision: revision() });
  // What was chosen for one tap, such as giving from the pot, must not linger for the next.
  const options = document.getElementById(source.dataset.with);
  if (options && !("keep" in options.dataset) && [...options.elements].some(wasChanged)) options.reset();
}

document.addEventListener(
  "click",
  (event) => {
    const unusable = event.target.closest("[aria-disabled=true]");
    if (!unusable || unusable.checked === false) return;
    event.preventDefault();
    event.stopPropagation();
    showRefusal(unusable.title, unusable);
  },
  true,
);

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-act]");
  if (!button) return;
  event.preventDefault();
  tap(button);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-act]")) {
    event.preventDefault();
    tap(form, event.submitter);
  } else if (!form.hasAttribute("action")) {
    event.preventDefault();
  }
});
