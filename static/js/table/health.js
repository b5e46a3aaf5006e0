// Whether the server is back, which every screen asks before it opens another socket.

import { request } from "./request.js";

const PATIENCE_MS = 4000;

/** A server whose storage is failing says so in JSON, and still has a table to show. A proxy's error is a page. */
export async function serverAnswers() {
  const socket = new URL(document.getElementById("socket").getAttribute("hx-ws:connect"), location.href);
  const reply = await request(new URL("../../health", socket), { patience: PATIENCE_MS });
  return reply !== null && (reply.status < 500 || reply.headers.get("Content-Type") === "application/json");
}
