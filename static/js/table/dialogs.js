// `data-open="id"` opens a dialog, filling its fields from any `data-set-name`; `data-close` closes one.

import { fillFrom, forgetOpener } from "./field_values.js";

/** A form for something new starts with an empty box for its words. Any other form shows what is stored. */
export function isDraft(form) {
  return form.querySelector("textarea, input:not([type]):not([hidden]), input[type=text]")?.defaultValue === "";
}

/** Closing a dialog drops its unsaved changes, but a stray Esc does not cost a draft. */
function tidy(dialog) {
  if (dialog.open) return;
  const wasFilled = forgetOpener(dialog);
  for (const form of dialog.querySelectorAll("form")) if (wasFilled || !isDraft(form)) form.reset();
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
    fillFrom(opener, dialog);
    openDialog(dialog);
  } else if (event.target.closest("[data-close]") || isOnBackdrop(event)) {
    event.target.closest("dialog").close();
  }
});

document.addEventListener(
  "close",
  ({ target }) => {
    target.querySelector("[data-clear-on-close]")?.replaceChildren();
    tidy(target);
  },
  true,
);
