// The TV's socket: a heartbeat, the "cut off" banner, and reconnecting.
// Fires `table:updated` on the document after each push that changed anything.

import { serverAnswers } from "../table/health.js";
import { applyPush } from "./pushes.js";

const BEAT_MS = 3000;
const SILENCE_MS = 7000;
const GRACE_MS = 1000;
const RETRY_MS = 1000;
const KEY_REVOKED = 4401;
const TOO_MANY = 4429;

const address = new URL(document.getElementById("socket").getAttribute("hx-ws:connect"), location.href);
const banner = document.getElementById("cut-off");
const usualWords = banner.lastChild.textContent;
/** `null` while waiting for the server to come back. */
let socket = null;
let silence = null;
let grace = null;

function showCutOff(cutOff) {
  banner.hidden = !cutOff;
  document.body.toggleAttribute("data-cut-off", cutOff);
}

/** A socket can die without ever saying so, so silence is reason enough to start again. */
function expectWord() {
  clearTimeout(silence);
  silence = setTimeout(() => {
    // A hidden tab's timers are slowed, so it may have sent no heartbeat to be answered.
    if (document.hidden) return expectWord();
    showCutOff(true);
    startAgain(RETRY_MS);
  }, SILENCE_MS);
}

function connect() {
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onmessage = heard;
  socket.onclose = closed;
  expectWord();
}

function heard({ data }) {
  applyPush(data);
  const marker = document.getElementById("revision").dataset;
  if (marker.version && marker.version !== document.body.dataset.version) return location.reload();
  expectWord();
  clearTimeout(grace);
  showCutOff(false);
  const first = Boolean(marker.version);
  const changed = first || marker.revision !== document.body.dataset.live || !data.startsWith("<i ");
  document.body.dataset.live = marker.revision;
  if (changed) document.dispatchEvent(new CustomEvent("table:updated", { detail: { first, flights: marker.flights } }));
}

function closed({ code }) {
  if (code === KEY_REVOKED) return location.reload();
  banner.lastChild.textContent = code === TOO_MANY ? "Too many windows are open for this TV. Close one." : usualWords;
  clearTimeout(grace);
  grace = setTimeout(showCutOff, GRACE_MS, true);
  startAgain(code === TOO_MANY ? SILENCE_MS : RETRY_MS);
}

/** A browser puts off each new socket for longer after one has failed, so none is opened until the server answers. */
async function startAgain(pause) {
  clearTimeout(silence);
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  do await new Promise((resolve) => setTimeout(resolve, pause));
  while (!(await serverAnswers()));
  connect();
}

const beat = () => socket?.readyState === WebSocket.OPEN && socket.send("here");

connect();
setInterval(beat, BEAT_MS);
document.addEventListener("visibilitychange", () => {
  if (socket) expectWord();
  beat();
});
