// The slider that splits Strength.

function showSplit(split) {
  const slider = split.querySelector("input");
  const [offence, defence] = [slider.value, slider.max - slider.value];
  split.querySelector("[data-offence]").textContent = offence;
  split.querySelector("[data-defence]").textContent = defence;
  slider.style.setProperty("--share", `${(100 * offence) / slider.max}%`);
  slider.setAttribute("aria-valuetext", `${offence} offence, ${defence} defence`);
}

const refresh = () => document.querySelectorAll(".split").forEach(showSplit);

for (const type of ["input", "table:redrawn", "table:updated", "table:shown", "tap:done"]) {
  document.addEventListener(type, refresh);
}
refresh();
