// Small helps for forms and pages.

const LEVELS_A_POINT = 4;

// Starting points from a level.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-level]") || !target.value) return;
  target.form.elements.starting_points.value = Math.max(1, Math.floor(target.value / LEVELS_A_POINT));
});

// `data-copy` copies the field that it names, or the one beside it. Plain HTTP has no clipboard API.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy) ?? button.parentElement.querySelector("input, textarea");
  field.focus();
  field.select();
  const label = button.querySelector("span");
  label.idle ??= label.textContent;
  const copied = document.execCommand("copy");
  if (copied) button.focus();
  label.textContent = copied ? "Copied" : "Selected: copy it now";
  setTimeout(() => (label.textContent = label.idle), 2500);
});

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// A double tap must not make two tables.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-once]")) return;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 3000);
});

// A sign-in link keeps its secret after the "#", which the server never sees until the button is pressed.
const link = document.querySelector("[data-from-address]");
function takeLink() {
  if (!link || !location.hash) return;
  link.value = location.hash;
  link.closest("label").hidden = true;
}
takeLink();
addEventListener("hashchange", takeLink);

for (const time of document.querySelectorAll("time[data-show]")) {
  const style = time.dataset.show === "date" ? { dateStyle: "full" } : { dateStyle: "short", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
}
