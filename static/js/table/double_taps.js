// The second half of a double tap must not pay again, or press whatever slid under the thumb after the first.

/** The only actions that are meant twice when tapped twice: tossing, and a counter's plus and minus. */
const REPEATERS = ["toss", "count", "tick_resilience", "tick_uses"];
const QUICK_MS = 450;
const NEAR_PX = 30;
let last = null;

/** A form never repeats: it still holds what was typed until it is answered. */
export const repeats = (source) => source.matches("button") && REPEATERS.includes(new URLSearchParams(source.dataset.act).get("type"));

export const moveOf = (button) => button?.dataset.act ?? (button?.type === "submit" ? button.form?.dataset.act : undefined);

function isSecondHalf(event) {
  if (!last) return false;
  // Not every phone counts its taps in `detail`.
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PX;
  return event.detail > 1 || (last.byTouch && near && event.timeStamp - last.at < QUICK_MS);
}

/** The first half opened this dialog, so the second would land on its backdrop or on whatever it holds. */
const isInNewDialog = ({ target }) => target.closest("dialog")?.contains(last.button) === false;

// It would take the focus too.
addEventListener("mousedown", (event) => isSecondHalf(event) && isInNewDialog(event) && event.preventDefault(), true);

let byTouch = false;
addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // From the keyboard.
    const button = event.target.closest("button");
    const move = moveOf(button);
    if (isSecondHalf(event) && (move || last.move || isInNewDialog(event)) && !(move && move === last.move && repeats(button))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = button && { button, move, at: event.timeStamp, x: event.clientX, y: event.clientY, byTouch };
    }
  },
  true,
);

// Enter held down presses again and again, and none of that is meant.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches("button, input") && event.preventDefault(), true);
