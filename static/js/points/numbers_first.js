// When a push moves points, its numbers are painted at once, and the rest of it follows a frame later.

import { afterPaint } from "../table/after_paint.js";

/** A tab that is hidden meanwhile paints nothing. */
const LONGEST_WAIT_MS = 200;
/** A push that comes this soon after the last was probably queued behind it, and a frame for each would fall behind. */
const FLURRY_MS = 100;
let shownAt = -Infinity;

function showNumbers(push) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: push });
  for (const amount of content.querySelectorAll("[data-account] > .amount")) {
    const part = document.getElementById(amount.closest("[hx-swap-oob]").id);
    const shown = part?.querySelector(`[data-account="${amount.parentElement.dataset.account}"] > .amount`);
    if (shown?.firstChild) shown.firstChild.data = amount.textContent;
  }
}

document.getElementById("socket")?.addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
  if (detail.cancelled || document.hidden || !detail.message.data.includes(' data-flights="')) return;
  if (performance.now() - shownAt < FLURRY_MS) return;
  showNumbers(detail.message.data);
  detail.waitUntil(new Promise((resolve) => (afterPaint(resolve), setTimeout(resolve, LONGEST_WAIT_MS))));
});
document.addEventListener("table:updated", ({ detail }) => detail.flights && (shownAt = performance.now()));
