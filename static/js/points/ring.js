// Seats the people evenly round the felt, the GM at the head. Older TVs have no trigonometry in CSS.

const STEPS = 360;
const CARD_SHAPE = 1.35;
const ring = document.getElementById("ring");

/** Points round the oval, each with how far along it is, counted in cards: equal angles would crowd the ends. */
function rim() {
  const squash = ring.clientWidth / CARD_SHAPE / ring.clientHeight || 1;
  const points = [{ x: 0, y: -1, along: 0 }];
  for (let step = 1; step <= STEPS; step++) {
    const last = points[step - 1];
    const [x, y] = [Math.sin((2 * Math.PI * step) / STEPS), -Math.cos((2 * Math.PI * step) / STEPS)];
    points.push({ x, y, along: last.along + Math.max(Math.abs(x - last.x) * squash, Math.abs(y - last.y)) });
  }
  return points;
}

function seat() {
  const places = [...ring.children];
  const points = rim();
  const gap = points[STEPS].along / places.length;
  const cardHeight = 5.4 * parseFloat(getComputedStyle(ring).fontSize);
  ring.style.setProperty("--size", Math.min(1, (gap * ring.clientHeight) / 2 / cardHeight) || 1);
  places.forEach((place, index) => {
    const { x, y } = points.find(({ along }) => along >= gap * index);
    place.style.left = `${50 + 50 * x}%`;
    place.style.top = `${50 + 50 * y}%`;
  });
}

if (ring) {
  seat();
  new ResizeObserver(seat).observe(ring);
  new MutationObserver(seat).observe(ring, { childList: true });
}
