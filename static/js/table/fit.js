// Text shrinks, and then wraps, before it is cut. The stylesheet says where, so a template needs no mark:
//
// - Whatever has `text-overflow: ellipsis` or `-webkit-line-clamp` is fitted. `--fit-text` is the least share of its
//   size that it may shrink to, `--fit-px` the least in pixels, and `--fit-lines` how many lines a single line may become.
//   `--fit-wrap` is the share below which it may wrap, even inside a word.
// - A box with `--fit-box` shrinks all that it holds, to no less than that share, until nothing overflows it.

// What the stage has decides its layout, so that is settled first.
import "./stage_has.js";
import { afterPaint } from "./after_paint.js";
import { rulesWhere } from "./style_rules.js";

const STEP = 0.05;
const LEAST_SHARE = 0.5;
const WRAPS_BELOW = 0.72;
const SMALLEST_PX = 11;

const selector = (test) => rulesWhere(test).map((rule) => rule.selectorText).join();
const TEXTS = selector((style) => style.textOverflow === "ellipsis" || style.webkitLineClamp > 0);
const BOXES = selector((style) => style.getPropertyValue("--fit-box"));

/** Most of a page is in hidden panes and closed dialogs, which are not worth searching. */
function search(part, selector) {
  if (getComputedStyle(part).display === "none") return [];
  const within = part.matches("body, main, .region") ? [...part.children].flatMap((child) => search(child, selector)) : part.querySelectorAll(selector);
  return [...(part.matches(selector) ? [part] : []), ...within];
}

const inSight = (selector) => search(document.body, selector).filter((part) => part.clientWidth);
const fontSize = (part) => parseFloat(getComputedStyle(part).fontSize);
const stateOf = (text) => [text.textContent, text.clientWidth, text.parentElement.clientWidth, innerHeight].join();
let fitted = new WeakMap();

function textOverflows(text) {
  // The letters of a tight line reach a little beyond it, with nothing lost.
  if (text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + fontSize(text) / 3) return true;
  // Those widths are rounded, and half a pixel too many is enough for an ellipsis.
  const words = new Range();
  words.selectNodeContents(text);
  const excess = words.getBoundingClientRect().width - text.getBoundingClientRect().width;
  return excess > 0.02 && excess < 1;
}

const boxOverflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** All take each step together, so that a step costs one layout however many there are. */
function shrink(parts, limit, overflows, tighten = () => {}) {
  for (const part of parts) {
    part.style.fontSize = "";
    delete part.dataset.pageWrapped;
  }
  let left = parts.filter(overflows).map((part) => {
    const style = getComputedStyle(part);
    const least = parseFloat(style.getPropertyValue(limit)) || LEAST_SHARE;
    const full = fontSize(part);
    const smallest = Math.min(full, parseFloat(style.getPropertyValue("--fit-px")) || SMALLEST_PX);
    const wrapsBelow = parseFloat(style.getPropertyValue("--fit-wrap")) || WRAPS_BELOW;
    return { part, least, wrapsBelow, full, smallest, em: fontSize(part.parentElement), oneLine: style.whiteSpace === "nowrap" };
  });
  for (let share = 1 - STEP; left.length; share -= STEP) {
    left = left.filter(({ least }) => share > least - STEP / 2);
    for (const each of left) {
      each.part.style.fontSize = `${Math.max(each.full * share, each.smallest) / each.em}em`;
      tighten(each, share);
    }
    left = left.filter(({ part }) => overflows(part));
  }
}

function wrap({ part, oneLine, wrapsBelow }, share) {
  if (share < wrapsBelow) part.dataset.pageWrapped = oneLine ? "line" : "words";
}

/** What slides or lands into a box sticks out of it on the way, so it is measured where it will come to rest. */
function atRest(boxes, measure) {
  const endOf = (motion) => motion.effect.getComputedTiming().endTime;
  const motions = boxes.flatMap((box) => box.getAnimations({ subtree: true })).filter((motion) => endOf(motion) < Infinity);
  const times = motions.map((motion) => motion.currentTime);
  for (const motion of motions) motion.currentTime = endOf(motion);
  measure();
  motions.forEach((motion, place) => (motion.currentTime = times[place]));
}

function fit() {
  const boxes = inSight(BOXES);
  atRest(boxes, () => fitAll(boxes));
}

function fitAll(boxes) {
  for (const box of boxes) box.style.fontSize = "";
  const texts = inSight(TEXTS).filter((text) => !text.matches("select") && fitted.get(text) !== stateOf(text));
  shrink(texts, "--fit-text", textOverflows, wrap);
  for (const text of texts) fitted.set(text, stateOf(text));
  // While this is set, the stylesheet takes out of the flow whatever is not worth shrinking the rest for.
  for (const box of boxes) box.dataset.pageFitting = "";
  shrink(boxes.filter((box) => getComputedStyle(box).getPropertyValue("--fit-box")), "--fit-box", boxOverflows);
  for (const box of boxes) delete box.dataset.pageFitting;
}

function fitAfresh() {
  fitted = new WeakMap();
  fit();
}

if (document.body.matches(".screen")) {
  fit();
  // Other listeners write text too, so this waits until they have.
  const soon = () => queueMicrotask(fit);
  document.addEventListener("table:updated", soon);
  document.addEventListener("table:shown", soon);
  document.addEventListener("tap:done", () => afterPaint(fit));
  new MutationObserver(fit).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("resize", fitAfresh);
  document.fonts.addEventListener("loadingdone", fitAfresh);
}
