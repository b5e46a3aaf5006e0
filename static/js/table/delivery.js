// Getting a move to the table just once: a tap or an upload has one id, and is sent until it is answered.

const AGREED = "Cooltable-Agreed";
const BUSY = [502, 503, 504];

export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");

async function untilAnswered(send, pauses, agreed) {
  for (const pause of [0, ...pauses]) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const reply = await send({ [AGREED]: agreed });
    if (reply && !BUSY.includes(reply.status)) return reply;
  }
  return null;
}

/**
 * `send(headers)` makes one try, and `pauses` are the milliseconds before each further one.
 * Gives the reply, `null` if none came, or `{ declined: true }` if the person said no to a question.
 */
export async function deliver(send, pauses) {
  let reply = await untilAnswered(send, pauses, "");
  // The rules say what a move would lose, and it waits for a yes to just those words.
  while (reply?.headers.has(AGREED)) {
    if (!confirm(reply.text)) return { declined: true };
    reply = await untilAnswered(send, pauses, reply.headers.get(AGREED));
  }
  return reply;
}
