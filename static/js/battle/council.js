// A tap on a piece of advice moves the slider to it. Nothing is sent until the orders are given.

document.addEventListener("click", (event) => {
  const advice = event.target.closest("[data-advised]");
  if (!advice) return;
  const slider = document.getElementById(advice.dataset.split).querySelector("input");
  slider.value = advice.dataset.advised;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
});
