// People bid in the order that they are ticked. Each tick shows its place, and the form sends them in that order.

const FORM = "#start-liars-dice form";
let order = [];

function number() {
  const boxes = [...document.querySelectorAll(`${FORM} [name=seats]`)];
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  order = [...new Set([...order.filter((seat) => ticked.includes(seat)), ...ticked])];
  for (const box of boxes) box.parentElement.dataset.pagePlace = box.checked ? order.indexOf(box.value) + 1 : "";
}

document.addEventListener("change", ({ target }) => target.closest(FORM) && number());
document.addEventListener("reset", ({ target }) => target.matches(FORM) && setTimeout(number));

document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches(FORM)) return;
  number();
  formData.delete("seats");
  for (const seat of order) formData.append("seats", seat);
});
