// A thumb is already on its way when someone else's move takes its button away. It must not press what slid into that place.

import { moveOf } from "./double_taps.js";
import { awaitsNews } from "./taps.js";
import { showRefusal } from "./toast.js";

const REACTION_MS = 700;
/** Where buttons come and go by other people's moves. */
const SHIFTING = ".waiting, dialog[open], .log";
let before = { at: -Infinity, buttons: [] };
let byTouch = false;

const isFresh = () => performance.now() - before.at < REACTION_MS;
const isOn = ({ clientX: x, clientY: y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);

document.addEventListener("htmx:before:swap", ({ detail }) => {
  if (!byTouch || isFresh() || awaitsNews() || detail.ctx.isOwnChange) return;
  const targets = detail.tasks.map(({ target }) => (typeof target === "string" ? document.querySelector(target) : target));
  const places = [...document.querySelectorAll(SHIFTING)].filter(
    (place) => place.checkVisibility?.() !== false && targets.some((target) => target && (place.contains(target) || target.contains(place))),
  );
  if (!places.length) return;
  const buttons = places.flatMap((place) => [...place.querySelectorAll("button")]).filter(moveOf);
  before = { at: performance.now(), buttons: buttons.map((button) => ({ move: moveOf(button), box: button.getBoundingClientRect() })) };
});

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (!byTouch || !event.detail || !isFresh() || !moveOf(button) || !button.closest(SHIFTING)) return;
    const aimedAt = before.buttons.filter(({ box }) => isOn(event, box));
    if (!aimedAt.length || aimedAt.some(({ move }) => move === moveOf(button))) return;
    event.preventDefault();
    event.stopPropagation();
    showRefusal("That changed just as you tapped, so nothing was done. Look again.", button);
  },
  true,
);
