// A tossed point's number is painted first. Whatever must measure the page waits until then.

/** A timer set in an animation frame runs once that frame has been painted. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

/** Like listening to `table:updated`, but a push that moves points is painted before `work` is done. */
export function onUpdateOncePainted(work) {
  document.addEventListener("table:updated", ({ detail }) => (detail.flights ? afterPaint(() => work(detail)) : work(detail)));
}
