// The pause lies over everything, open dialogs included, and only the GM's "resume" lifts it.

function cover() {
  const dialog = document.getElementById("pause-cover");
  if (dialog && !dialog.open) dialog.showModal();
}

cover();
document.addEventListener("table:updated", cover);
document.addEventListener("close", cover, true);
