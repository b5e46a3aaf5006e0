// The second half of a double tap must not roll again, or press whatever slid under the thumb after the first.
// Tapping the same plain button again is meant, as when tossing two points, and counts.

const QUICK_MS = 450;
const NEAR_PX = 30;
let last = null;

function isSecondHalf(event) {
  if (!last) return false;
  // Not every phone counts its taps in `detail`.
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PX;
  return event.detail > 1 || (last.byTouch && near && event.timeStamp - last.at < QUICK_MS);
}

let byTouch = false;
addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const move = button && (button.dataset.act ?? (button.type === "submit" && button.form?.dataset.act));
    if (!event.detail) return; // From the keyboard.
    const repeatable = move === last?.move && button?.dataset.act && !button.closest(".roll-button");
    if (move && !repeatable && isSecondHalf(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = button && { move, at: event.timeStamp, x: event.clientX, y: event.clientY, byTouch };
    }
  },
  true,
);
