// `data-handout="id"` opens a handout that the player holds, which marks it read. A tap on its picture zooms.

import { openDialog } from "../table/dialogs.js";
import { markRead } from "../talk/read_marks.js";

/** In widths of the frame. The last is skipped for a picture that has no more detail to show. */
const ZOOMS = [1, 2.5, 6];

function zoom(button, { clientX, clientY, detail }) {
  const frame = button.parentElement;
  const picture = button.querySelector("img");
  const [view, before] = [frame.getBoundingClientRect(), picture.getBoundingClientRect()];
  // A key press has no place of its own.
  const [x, y] = detail ? [clientX, clientY] : [view.left + view.width / 2, view.top + view.height / 2];
  const step = Number(button.dataset.pageZoom ?? 0);
  const next = step && before.width >= picture.naturalWidth ? 0 : (step + 1) % ZOOMS.length;
  button.dataset.pageZoom = next;
  button.style.width = next ? `${ZOOMS[next] * 100}%` : "";
  const after = picture.getBoundingClientRect();
  frame.scrollLeft = ((x - before.left) / before.width) * after.width - frame.clientWidth / 2;
  frame.scrollTop = ((y - before.top) / before.height) * after.height - frame.clientHeight / 2;
}

function noteRead() {
  const row = document.querySelector(".in-hand[data-unread] > dialog[open]")?.parentElement;
  if (row) markRead(row.id.replace("in-hand-", ""));
}

document.addEventListener("table:shown", noteRead);

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-zoom]");
  if (button) return zoom(button, event);
  const id = event.target.closest("[data-handout]")?.dataset.handout;
  const dialog = id && document.getElementById(`handout-${id}`);
  if (dialog) openDialog(dialog);
});
