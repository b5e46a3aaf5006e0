// Telling the table that this seat has read something. Nobody asked for it, so it shows neither a toast nor a refusal.

import { deliver, newId } from "../table/delivery.js";
import { request } from "../table/request.js";

const RETRY_AFTER_MS = [1000, 3000];
/** For each topic, the revision that was last sent. */
const sent = new Map();

/** `upto` is the revision of the newest thing seen. Without it, all of the topic counts as read. */
export async function markRead(topic, upto) {
  if (upto && sent.get(topic) === String(upto)) return;
  sent.set(topic, String(upto));
  const body = new URLSearchParams({ type: "mark_read", id: newId(), topic, upto: upto ?? "" });
  const reply = await deliver((headers) => request(document.body.dataset.taps, { body, headers }), RETRY_AFTER_MS);
  if (!reply?.ok) sent.delete(topic);
}
