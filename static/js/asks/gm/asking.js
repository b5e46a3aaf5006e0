// The GM's dialog for asking. An ask has one difficulty, so giving one clears the others.

const askForm = () => document.getElementById("ask-form");
const seatBoxes = () => [...askForm().querySelectorAll("[name=seats]")];

function tick(box, ticked) {
  box.checked = ticked;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("#ask-form [data-difficulty]") || !target.value) return;
  for (const other of askForm().querySelectorAll("[data-difficulty]")) if (other !== target) other.value = "";
});

// An opener that brings its own words starts afresh, whatever draft was left in the dialog.
document.addEventListener("click", ({ target }) => target.closest('[data-open="ask"][data-set-text]') && askForm().reset(), true);

// It may name the seats to ask. They are ticked last, once the dialog has been filled in.
addEventListener("click", ({ target }) => {
  const asked = target.closest("[data-asked]")?.dataset.asked;
  if (asked) for (const box of seatBoxes()) tick(box, asked.split(" ").includes(box.value));
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#ask-tick-all")) return;
  const all = seatBoxes().every((box) => box.checked);
  for (const box of seatBoxes()) tick(box, !all);
});

// With words to type, the keyboard is wanted. With words filled in, Enter asks.
document.addEventListener("table:shown", () => {
  const form = document.querySelector("#ask[open] form");
  if (form) (form.elements.text.value ? form.querySelector("button.primary") : form.elements.text).focus();
});
