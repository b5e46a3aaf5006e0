// A player's Undo runs out in time.

import { serverNow } from "./live.js";

function expire() {
  for (const button of document.querySelectorAll("[data-until]")) {
    button.toggleAttribute("data-page-expired", button.dataset.until < serverNow());
  }
}

expire();
document.addEventListener("table:updated", expire);
setInterval(expire, 1000);
