// The GM's card of the fight: one dialog serves every fighter, and whoever is up stays in sight.

let opened = null;

function dress() {
  const dialog = document.getElementById("fighter");
  if (!dialog || !opened) return;
  const title = document.getElementById("fighter-title");
  if (title.textContent !== opened.name) title.textContent = opened.name;
  dialog.toggleAttribute("data-page-in-order", opened.inOrder);
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-fighter-name]");
  if (!opener) return;
  opened = { name: opener.dataset.fighterName, inOrder: "inOrder" in opener.dataset };
  dress();
});

let lastUp = null;

// Only the fight's own column scrolls, and never from under a box that is being typed in.
function followTurn() {
  const item = document.querySelector(".fight-row.up")?.parentElement;
  if (!item || item.id === lastUp) return;
  lastUp = item.id;
  const column = item.closest(".play-rest");
  const scrolls = column && column.scrollHeight > column.clientHeight;
  if (scrolls && !document.activeElement.matches(".fight-row input")) item.scrollIntoView({ block: "nearest" });
}

new MutationObserver(() => {
  dress();
  followTurn();
}).observe(document.body, { subtree: true, childList: true, characterData: true });
