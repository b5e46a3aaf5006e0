// The tray's buttons build its formula, and its goal boxes follow what is typed.

import { builders, join, split } from "./notation.js";

const byId = (id) => document.getElementById(`tray-${id}`);

function write(parts) {
  const goal = { kind: byId("goal-kind").value, goal: byId("goal").value };
  byId("formula").value = join({ ...parts, ...goal });
  byId("form").dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-build]");
  if (!key) return;
  if (key.dataset.build === "clear") byId("goal").value = "";
  const parts = split(byId("formula").value);
  write({ ...parts, body: builders[key.dataset.build](parts.body, key.value) });
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-goal]")) write(split(byId("formula").value));
  if (target !== byId("formula")) return;
  const { kind, goal } = split(target.value);
  byId("goal").value = goal;
  if (kind) byId("goal-kind").value = kind;
});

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
