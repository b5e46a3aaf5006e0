// The socket's health: a heartbeat, the "cut off" banner, and reconnecting.
// Fires `table:updated` on the document after each push that changed anything.

import { serverAnswers } from "./health.js";

const BEAT_MS = 3000;
const SILENCE_MS = 7000;
const GRACE_MS = 1000;
const ASK_EVERY_MS = 1000;
const REOPEN_EVERY_MS = 3000;
const LONGEST_HOLD_MS = 600;
const KEY_REVOKED = 4401;
const TOO_MANY = 4429;

const plug = document.getElementById("socket");
const banner = document.getElementById("cut-off");
const ended = new WeakSet();
let socket = null;
let heardAt = Date.now();
let unansweredSince = null;
let openedAt = 0;
let askedAt = 0;
let isAsking = false;
let isClosed = false;
let clockOffset = 0;
let thumbLifted = Promise.resolve();

/** Seconds since 1970 by the server's clock, since a phone's may be minutes out. */
export const serverNow = () => Date.now() / 1000 + clockOffset;

/** The revision of the table that this page shows. */
export const revision = () => document.getElementById("revision").dataset.revision;

/** Whether the page has heard from the table lately, so that what it shows can be relied on. */
export const isCurrent = () => banner.hidden && Date.now() - heardAt < SILENCE_MS;

/** The banner hangs below the screen's bar, which has Pause in it. */
function placeBanner() {
  banner.style.top = `${document.querySelector("header.bar")?.getBoundingClientRect().bottom ?? 0}px`;
}

function showCutOff(cutOff) {
  if (cutOff) placeBanner();
  banner.hidden = !cutOff;
  document.body.toggleAttribute("data-cut-off", cutOff);
}

// A socket can die without ever saying so, so silence is reason enough to start again.
// A hidden tab's timers may be slowed, so there it counts only from a heartbeat that was really sent.
const isOverdue = () => unansweredSince !== null && Date.now() - unansweredSince >= SILENCE_MS - BEAT_MS;
const isSilent = () => Date.now() - heardAt >= SILENCE_MS && (!document.hidden || isOverdue());
const needsSocket = () => isClosed || isSilent();

function beat() {
  unansweredSince ??= Date.now();
  if (socket?.readyState === WebSocket.OPEN) socket.send("here");
}

/** In a hidden tab, Chrome runs a timer that a timer set only once a minute. One set by a message runs each second. */
function every(milliseconds, work) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () =>
    setTimeout(() => {
      port2.postMessage(null);
      work();
    }, milliseconds);
  port2.postMessage(null);
}

function watch() {
  if (!needsSocket()) return;
  if (isSilent()) showCutOff(true);
  const hasHadItsChance = Date.now() - openedAt > (isClosed ? REOPEN_EVERY_MS : SILENCE_MS);
  if (hasHadItsChance && !isAsking && Date.now() - askedAt >= ASK_EVERY_MS) reconnect();
}

/** Firefox delays each socket after a failed one, by up to a minute. So none is opened until the server answers. */
async function reconnect() {
  askedAt = Date.now();
  isAsking = true;
  const answers = await serverAnswers();
  isAsking = false;
  if (!answers || !needsSocket()) return;
  openedAt = Date.now();
  isClosed = false;
  htmx.process(plug, true);
}

/** Left to itself, htmx could connect before the page's other scripts are there to hear the first push. */
function start() {
  heardAt = Date.now();
  plug.setAttribute("hx-trigger", "load");
  htmx.process(plug, true);
  addEventListener("online", startAgain);
  addEventListener("pageshow", (event) => event.persisted && startAgain());
  document.addEventListener("visibilitychange", watch);
  every(500, watch);
  every(BEAT_MS, beat);
}

function startAgain() {
  isClosed = true;
  openedAt = askedAt = 0;
  watch();
}

function opened({ detail }) {
  socket = detail.connection.socket;
  isClosed = false;
}

/** An ended socket may still have pushes queued, which would undo what the next one sends. hx-ws asks after the wait. */
function arriving({ detail }) {
  Object.defineProperty(detail, "cancelled", { get: () => ended.has(detail.connection) });
  if (detail.cancelled) return;
  socket = detail.connection.socket;
  detail.waitUntil(thumbLifted);
}

function heard({ detail }) {
  const marker = document.getElementById("revision").dataset;
  if (marker.version && marker.version !== document.body.dataset.version) return location.reload();
  heardAt = Date.now();
  unansweredSince = null;
  clockOffset = marker.now - Date.now() / 1000;
  showCutOff(false);
  const first = Boolean(marker.version);
  const changed = first || marker.revision !== document.body.dataset.live || !detail.message.data.startsWith("<i ");
  document.body.dataset.live = marker.revision;
  // Nothing is painted in a hidden tab, so its chips would all fly at once on return.
  const flights = document.hidden ? undefined : marker.flights;
  if (changed) document.dispatchEvent(new CustomEvent("table:updated", { detail: { first, flights } }));
}

function closed({ detail }) {
  ended.add(detail.connection);
  if (detail.code === KEY_REVOKED) return location.reload();
  if (detail.code === TOO_MANY) banner.lastChild.textContent = "Too many windows are open for this seat. Close one.";
  // Left to itself, hx-ws would try socket after socket.
  detail.connection.config.reconnect = false;
  if (detail.reason === "closed" && detail.code !== TOO_MANY) isClosed = true;
  const closedAt = Date.now();
  setTimeout(() => heardAt <= closedAt && showCutOff(true), GRACE_MS);
}

/** An update waits for a thumb to lift, so that nothing shifts under it. */
function holdUpdates() {
  thumbLifted = new Promise((resolve) => {
    setTimeout(resolve, LONGEST_HOLD_MS);
    addEventListener("click", resolve, { once: true });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(resolve, 30), { once: true });
  });
}

if (plug) {
  plug.addEventListener("htmx:ws:after:connection", opened);
  plug.addEventListener("htmx:ws:before:message:incoming", arriving, true);
  plug.addEventListener("htmx:ws:after:message:incoming", heard);
  plug.addEventListener("htmx:ws:close", closed);
  addEventListener("pointerdown", holdUpdates);
  addEventListener("resize", placeBanner);
  document.addEventListener("DOMContentLoaded", start);
}
