// Sending a file of the GM's, as its bare bytes. Like a tap, an upload has one id for all its tries.

import { deliver, newId } from "../delivery.js";
import { request } from "../request.js";
import { showRefusal, showReply } from "../toast.js";

const RETRY_AFTER_MS = [300, 1500];
const TEXT_PATIENCE_MS = 20_000;
const FILE_PATIENCE_MS = 180_000;

function send(address, body, headers) {
  if (!body?.name) return request(address, { body, headers, patience: TEXT_PATIENCE_MS });
  return request(`${address}&name=${encodeURIComponent(body.name)}`, { body, headers, patience: FILE_PATIENCE_MS });
}

async function whileBusy(source, work) {
  source.ariaBusy = "true";
  try {
    return await work();
  } finally {
    source.ariaBusy = null;
  }
}

const sizeHint = (body) => (body?.name ? " Check that the file is not too large." : "");

/** For a request that stores nothing. Gives the reply's text, or `null` having shown why not. */
export async function fetchText(source, address, body) {
  const reply = await whileBusy(source, () => send(address, body));
  if (reply?.ok) return reply.text;
  if (reply && reply.status < 500) showReply(reply.text, source, { refused: true });
  else showRefusal(`The table did not answer.${sizeHint(body)} Try again.`, source);
  return null;
}

/** `inDoubt` says that it was sent, and that nobody knows whether it was stored. */
export const newUpload = (address, body) => ({ address, body, id: newId(), inDoubt: false });

/** Gives the reply once it is stored. Otherwise gives `null`, having shown why, with `retry` on offer if it may help. */
export async function store(source, upload, retry) {
  const attempt = (headers) => send(upload.address, upload.body, { "Idempotency-Key": upload.id, ...headers });
  const reply = await whileBusy(source, () => deliver(attempt, RETRY_AFTER_MS));
  const isUnknown = !reply || reply.status >= 500;
  // Being told to slow down says nothing of an earlier try.
  if (reply?.status !== 429) upload.inDoubt = isUnknown;
  if (isUnknown) {
    const doubt = "The table did not answer, so this may or may not be saved. Trying again cannot save it twice.";
    showRefusal(doubt + sizeHint(upload.body), source, { label: "Try again", run: retry });
  } else if (!reply.ok && !reply.declined) {
    showReply(reply.text, source, { refused: true });
  }
  return reply?.ok ? reply : null;
}

/** The input stays in the page until the next is needed, since iOS may discard a loose one while its picker is open. */
export function chooseFile(accept, use) {
  document.getElementById("file-chooser")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "file-chooser", type: "file", accept, hidden: true });
  input.addEventListener("change", () => input.files[0] && use(input.files[0]));
  document.body.append(input);
  input.click();
}
