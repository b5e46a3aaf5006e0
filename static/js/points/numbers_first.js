// When a push moves points, its numbers are painted at once, and the rest of it follows a frame later.

import { afterPaint } from "../table/after_paint.js";

/** A tab that is hidden meanwhile paints nothing. */
const LONGEST_WAIT_MS = 200;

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
  showNumbers(detail.message.data);
  detail.waitUntil(new Promise((resolve) => (afterPaint(resolve), setTimeout(resolve, LONGEST_WAIT_MS))));
});
