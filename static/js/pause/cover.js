// The pause lies over everything, open dialogs included, and only the GM's "resume" lifts it.

import { isCurrent, revision } from "../table/live.js";

function cover() {
  const dialog = document.getElementById("pause-cover");
  if (!dialog) return;
  // A dialog that opens later, as a sheet does when it has been fetched, lies on top and takes the focus.
  if (dialog.open && document.activeElement.closest("dialog[open]:not(#pause-cover)")) dialog.close();
  if (!dialog.open) dialog.showModal();
}

cover();
document.addEventListener("table:updated", cover);
document.addEventListener("table:shown", cover);
document.addEventListener("close", cover, true);

// A pause is stored without its id, so its retry is known by what the screen had seen. A screen that may have slept
// through a whole pause leaves that out: pausing twice is better than not pausing.
document.addEventListener("tap:sending", ({ detail: { fields } }) => {
  if (fields.get("type") === "pause" && isCurrent()) fields.set("seen", revision());
});
