/** A timer set in an animation frame runs once that frame has been painted. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
