// The tabs of the phone and the GM screen. `data-pane="id"` shows one; so does a tap with `data-then-pane`.

const panes = [...document.querySelectorAll(".pane")];
const laptop = matchMedia("(min-width: 75em)");
const ALWAYS_IN_SIGHT = ["home", "table", "log"];
let current = null;

/** On a player's laptop these panes have places of their own, and the tabs choose among the rest. */
const isDocked = (id) => laptop.matches && document.body.matches(".phone") && ALWAYS_IN_SIGHT.includes(id);

function show(id) {
  const tabs = [...document.querySelectorAll(".tabs [data-pane]")];
  const choices = tabs.filter((each) => !isDocked(each.dataset.pane));
  // A pane whose tab has gone, such as a kit's, gives way to the first. A laptop starts on the sheet, if there is one.
  const tab = choices.find((each) => each.dataset.pane === id) ?? choices.at(isDocked("home") ? -1 : 0);
  current = tab.dataset.pane;
  for (const pane of panes) pane.hidden = pane.id !== `pane-${current}` && !isDocked(pane.id.replace("pane-", ""));
  for (const each of tabs) each.setAttribute("aria-current", each === tab);
  document.dispatchEvent(new CustomEvent("table:shown"));
}

/** Back leads from any pane to the first, before it leaves the table. */
export function showPane(id) {
  show(isDocked(id) ? current : id);
  const address = panes[0].hidden ? `#${current}` : location.pathname + location.search;
  if (panes[0].hidden && !history.state?.away) history.pushState({ away: true }, "", address);
  else history.replaceState(history.state, "", address);
}

function showAfterTap({ detail }) {
  if (!detail.source.dataset.thenPane) return;
  showPane(detail.source.dataset.thenPane);
  document.getElementById(`pane-${detail.source.dataset.thenPane}`).scrollTop = 0;
}

if (panes.length) {
  show(location.hash.slice(1));
  laptop.addEventListener("change", () => show(location.hash.slice(1)));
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
