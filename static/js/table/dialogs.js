// `data-open="id"` opens a dialog, filling its fields from any `data-set-name`; `data-close` closes one.

function fill(dialog, opener) {
  for (const { name, value } of opener.attributes) {
    if (!name.startsWith("data-set-")) continue;
    for (const field of dialog.querySelectorAll(`[name="${name.slice("data-set-".length)}"]`)) field.value = value;
  }
}

export function openDialog(dialog) {
  for (const other of document.querySelectorAll("dialog[open]:not([data-insistent])")) other.close();
  dialog.showModal();
  dialog.querySelector("[data-focus]")?.focus();
  document.dispatchEvent(new CustomEvent("table:shown"));
}

let pressedOn = null;
document.addEventListener("pointerdown", (event) => (pressedOn = event.target));

function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog:not([data-insistent])") || pressedOn !== target) return false;
  const box = target.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-open]");
  if (opener) {
    const dialog = document.getElementById(opener.dataset.open);
    fill(dialog, opener);
    openDialog(dialog);
  } else if (event.target.closest("[data-close]") || isOnBackdrop(event)) {
    event.target.closest("dialog").close();
  }
});

document.addEventListener(
  "close",
  (event) => event.target.querySelector("[data-clear-on-close]")?.replaceChildren(),
  true,
);
