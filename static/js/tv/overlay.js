// All that the overlay runs. Streaming software starts with no cookie, so the link carries a key after its `#`.

import { request } from "../table/request.js";

const RETRY_MS = 3000;
const notice = document.getElementById("overlay-locked");

async function signIn() {
  const body = new URLSearchParams({ link: location.hash.slice(1) });
  let reply = await request(location.pathname, { body });
  // Reloading without a cookie that works would go round for ever.
  if (reply?.ok) reply = await request(location.pathname);
  if (reply?.ok && !reply.text.includes(`id="${notice.id}"`)) location.reload();
  else if (!reply || reply.status === 429 || reply.status >= 500) setTimeout(signIn, RETRY_MS);
  else notice.hidden = false;
}

if (notice) {
  signIn();
  addEventListener("hashchange", signIn);
} else {
  import("./socket.js");
}
