// The tabs of the phone and the GM screen. `data-pane="id"` shows one; so does a tap with `data-then-pane`.

const panes = [...document.querySelectorAll(".pane")];
let current = null;

function show(id) {
  // A pane whose tab has gone, such as a kit's, gives way to the first.
  const tab = document.getElementById(`tab-${id}`) ?? document.querySelector(".tabs [data-pane]");
  current = tab.dataset.pane;
  for (const pane of panes) pane.hidden = pane.id !== `pane-${current}`;
  for (const each of document.querySelectorAll(".tabs [data-pane]")) each.setAttribute("aria-current", each === tab);
  document.dispatchEvent(new CustomEvent("table:shown"));
}

/** Back leads from any pane to the first, before it leaves the table. */
export function showPane(id) {
  show(id);
  const address = panes[0].hidden ? `#${current}` : location.pathname + location.search;
  if (panes[0].hidden && !history.state?.away) history.pushState({ away: true }, "", address);
  else history.replaceState(history.state, "", address);
}

function showAfterTap({ detail }) {
  if (!detail.source.dataset.thenPane) return;
  showPane(detail.source.dataset.thenPane);
  document.getElementById(`pane-${current}`).scrollTop = 0;
}

if (panes.length) {
  show(location.hash.slice(1));
  addEventListener("popstate", () => show(location.hash.slice(1)));
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-pane]");
    if (!button) return;
    button.closest("dialog")?.close();
    showPane(button.dataset.pane);
  });
  document.addEventListener("tap:done", showAfterTap);
  document.addEventListener("table:updated", () => document.getElementById(`tab-${current}`) || showPane());
}
