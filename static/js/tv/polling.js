// A page that waits for the GM asks its `hx-get` address as often as its `hx-trigger` says, until told to load again.

import { request } from "../table/request.js";

const card = document.querySelector("[hx-get][hx-trigger^=every]");

async function ask(pause) {
  const reply = await request(card.getAttribute("hx-get"));
  if (reply?.headers.get("HX-Refresh")) location.reload();
  else setTimeout(ask, pause, pause);
}

if (card) {
  const pause = 1000 * card.getAttribute("hx-trigger").match(/\d+/)[0];
  setTimeout(ask, pause, pause);
}
