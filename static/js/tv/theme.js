// The TV's theme is the GM's choice, whatever the device prefers.

document.addEventListener("table:updated", () => {
  document.documentElement.dataset.theme = document.querySelector("[data-tv-theme]").dataset.tvTheme;
});
