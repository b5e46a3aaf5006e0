// In the compel form, a merit adds its words and ticks its player.

document.addEventListener("click", ({ target }) => {
  const merit = target.closest("[data-compel-words]");
  if (!merit) return;
  const { compelWords, compelSeat } = merit.dataset;
  const text = merit.form.elements.text;
  const player = [...merit.form.querySelectorAll("[name=to]")].find((box) => box.value === compelSeat);
  if (!text.value.includes(compelWords)) text.value = `${text.value.trim()} ${compelWords}`.trim();
  if (player) player.checked = true;
  for (const changed of [text, player]) changed?.dispatchEvent(new Event("input", { bubbles: true }));
  text.focus();
});
