// What the tray sends when it rolls or saves.

const byId = (id) => document.getElementById(`tray-${id}`);

// "Neither" and "Myself" choose nothing, so that Again keeps the theme of the roll that it repeats.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target !== byId("choices")) return;
  for (const [name, value] of [...formData]) if (!value) formData.delete(name);
});

// The boxes look like part of the tray, so Enter on one rolls it.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input[form=tray-choices]")) return;
  event.preventDefault();
  byId("form").requestSubmit();
});

// Saving takes the formula alone, and none of the tray's options.
document.addEventListener(
  "click",
  ({ target }) => {
    const save = target.closest("#tray-save");
    if (save) save.dataset.act = new URLSearchParams({ type: "save_roll", formula: byId("formula").value });
  },
  true,
);
