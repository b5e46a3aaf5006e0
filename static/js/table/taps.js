// Buttons and forms with `data-act` take actions. Each tap gets one id, which every retry reuses.
// Fires `tap:done` on the element, with the id of what the action made.

import { request } from "./request.js";
import { showRefusal, showReply } from "./toast.js";

const RETRY_AFTER_MS = [300, 700, 1500, 2500, 4000];
const AGREED = "Cooltable-Agreed";
const RETRY_MS = 5 * 60 * 1000;
const BUSY = [502, 503, 504];

const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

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

async function deliver(body, agreed = "") {
  for (const pause of RETRY_AFTER_MS) {
    const reply = await request(document.body.dataset.taps, { body, headers: { [AGREED]: agreed } });
    if (reply && !BUSY.includes(reply.status)) return reply;
    await sleep(pause);
  }
  return null;
}

async function send(source, body) {
  source.pending = (source.pending ?? 0) + 1;
  source.setAttribute("aria-busy", "true");
  let reply = await deliver(body);
  // The rules say what a move would lose, and it waits for a yes to just those words.
  while (reply?.headers.has(AGREED) && confirm(reply.text)) reply = await deliver(body, reply.headers.get(AGREED));
  source.unanswered = reply ? null : { body, at: Date.now() };
  if (--source.pending === 0) source.removeAttribute("aria-busy");
  if (!reply) {
    const retry = { label: "Try again", run: () => send(source, body) };
    return showRefusal("The table did not answer. Trying again cannot count it twice.", source, retry);
  }
  if (reply.headers.has(AGREED)) return;
  if (reply.status >= 500) return showRefusal("Something went wrong at the server. Check the log before trying again.", source);
  if (reply.status !== 200) return showReply(reply.text, source, { refused: true });
  finish(source, reply);
}

function finish(source, reply) {
  if ("reloadAfterTap" in document.body.dataset) return location.reload();
  if (source.matches("form:not([data-keep])")) source.reset();
  if (!source.closest("[data-stay]")) source.closest("dialog")?.close();
  showReply("quiet" in source.dataset ? "" : reply.text, source);
  const done = new CustomEvent("tap:done", { bubbles: true, detail: { created: reply.headers.get("Cooltable-Created"), source } });
  (source.isConnected ? source : document).dispatchEvent(done);
}

/** Tapping again after no answer is a retry, whichever button it is done with. */
function idFor(source, fields) {
  const { body, at } = source.unanswered ?? {};
  source.unanswered = null;
  const isRetry = body && Date.now() - at < RETRY_MS && `${fields}&id=${body.get("id")}` === `${body}`;
  return isRetry ? body.get("id") : newId();
}

function tap(source, submitter) {
  if (source.dataset.confirm && !confirm(source.dataset.confirm)) return;
  const fields = fieldsOf(source, submitter);
  fields.set("id", idFor(source, fields));
  // What was chosen for one tap, such as giving from the pot, must not linger for the next.
  const options = document.getElementById(source.dataset.with);
  if (options && !("keep" in options.dataset)) options.reset();
  send(source, fields);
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
    // A form still holds what was typed until it is answered, so a second Enter is not a second move.
    if (!form.pending) tap(form, event.submitter);
  } else if (!form.hasAttribute("action")) {
    event.preventDefault();
  }
});
