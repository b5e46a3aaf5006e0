// The pause lies over everything, open dialogs included, and only the GM's "resume" lifts it.

function cover() {
  const dialog = document.getElementById("pause-cover");
  if (!dialog) return;
  // A dialog that opens later, as a sheet does when it has been fetched, lies on top and takes the focus.
  if (dialog.open && document.activeElement.closest("dialog[open]:not(#pause-cover)")) dialog.close();
  if (!dialog.open) dialog.showModal();
}

cover();
document.addEventListener("table:updated", cover);
document.addEventListener("table:shown", cover);
document.addEventListener("close", cover, true);
