// Playing from the notes: healing that is typed, and the result of a roll.

import { showReply } from "../../table/toast.js";

const isRoll = (source) => source.matches(".jot-roll[data-act]");
const reloadsAfterTap = "reloadAfterTap" in document.body.dataset;

document.addEventListener("tap:sending", ({ target, detail: { fields } }) => {
  if (target.id === "damage-form" && fields.has("heal")) {
    fields.delete("heal");
    fields.set("hits", -fields.get("hits"));
  }
  // A roll changes no line, and loading the page again would take its result away.
  if (reloadsAfterTap) document.body.toggleAttribute("data-reload-after-tap", !isRoll(target));
});

const showResult = (shown) => document.getElementById("pane-scenario")?.toggleAttribute("data-page-rolled", shown);

document.addEventListener("tap:done", ({ detail: { source } }) => {
  // On Play the result is in the toast and the log.
  if (!isRoll(source) || !source.closest("#pane-scenario")) return;
  showResult(true);
  // On a phone the toast would cover the result, and the result must not cover the line that was rolled.
  showReply("", source);
  source.scrollIntoView({ block: "nearest" });
});

document.addEventListener("click", ({ target }) => target.closest("[data-hide-roll]") && showResult(false));
