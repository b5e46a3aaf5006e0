// Home has room for six tiles, and says how many more a scroll would show.

const tray = document.querySelector(".tile-tray");
const sign = document.querySelector(".tiles-below");

function count() {
  const edge = tray.getBoundingClientRect().bottom;
  const boxes = [...tray.querySelectorAll(".tile")].map((tile) => tile.getBoundingClientRect());
  const below = boxes.filter((box) => box.top + box.height / 2 > edge).length;
  sign.hidden = !below;
  sign.textContent = `${below} more below`;
}

if (sign) {
  tray.addEventListener("scroll", count, { passive: true });
  document.addEventListener("table:updated", count);
  new ResizeObserver(count).observe(tray);
}
