// The one way in which a page asks the server for anything.

const PATIENCE_MS = 8000;

/** Gives `{ ok, status, text, headers }`, or `null` if no whole reply came in time. A `body` makes it a post. */
export async function request(address, { body, headers, patience = PATIENCE_MS } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const method = body === undefined ? "GET" : "POST";
    const options = { method, body, headers: { "HX-Request": "true", ...headers }, signal: giveUp.signal };
    const reply = await fetch(address, options);
    return { ok: reply.ok, status: reply.status, text: await reply.text(), headers: reply.headers };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
