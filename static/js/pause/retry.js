// A pause is stored without its id, so its retry is known by what the screen had seen. A screen that may have slept
// through a whole pause leaves that out: pausing twice is better than not pausing.

import { isCurrent, revision } from "../table/live.js";

document.addEventListener("tap:sending", ({ detail: { fields } }) => {
  if (fields.get("type") === "pause" && isCurrent()) fields.set("seen", revision());
});
