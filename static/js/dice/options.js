// The dialogs behind the small button beside every Roll and Boost, and the reading and odds of any form that has them.

import { request } from "../table/request.js";
import { fieldsOf } from "../table/taps.js";

const ASKED = ["formula", "theme", "boosts", "merit", "tension"];
const TYPING_PAUSE_MS = 120;
// Hard odds wait their turn behind other tables'.
const ODDS_PATIENCE_MS = 30000;

// What a dialog stands for is kept on its form as `standsFor`, since a push would reset an attribute.
function standIn(opener) {
  const form = document.getElementById(`${opener.dataset.open}-form`);
  const button = opener.previousElementSibling;
  const source = button.matches("[data-act]") ? button : opener.form;
  const fields = fieldsOf(source);
  form.reset();
  for (const control of form.querySelectorAll("[name]:not([type=hidden])")) {
    const value = fields.getAll(control.name).at(-1)?.replace("True", "true");
    if (value === undefined) continue;
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = control.value === value;
    else control.value = value;
  }
  for (const control of form.querySelectorAll("[name]")) fields.delete(control.name);
  form.standsFor = { source, fields, title: opener.dataset.more, query: opener.dataset.query };
  form.dataset.pageWithout = opener.dataset.without ?? "";
  form.querySelector(".roll-preview")?.replaceChildren();
  dress(form);
}

function dress(form) {
  const { source, fields, title } = form.standsFor;
  form.closest("dialog").querySelector("h2").textContent = title;
  form.dataset.act = fields;
  form.dataset.thenPane = source.dataset.thenPane ?? "";
  form.toggleAttribute("data-quiet", "quiet" in source.dataset);
}

async function preview(place) {
  const form = place.closest("form");
  const query = new URLSearchParams(form.standsFor?.query);
  for (const [name, value] of fieldsOf(form)) {
    if (ASKED.includes(name) && !(name === "formula" && form.standsFor?.query)) query.set(name, value);
  }
  if (!fieldsOf(form).has("formula")) query.set("fixed", "true");
  const { route, basis } = document.getElementById("roll-options-form").dataset;
  const asked = `${query} ${basis}`;
  if (place.asked === asked && place.hasChildNodes()) return;
  place.asked = asked;
  if (!query.get("formula")?.trim()) return (place.textContent = place.dataset.idle);
  const reply = await request(`${route}&${query}`, { patience: ODDS_PATIENCE_MS });
  const html = reply?.ok && reply.text;
  if (place.asked !== asked) return;
  if (html) place.innerHTML = html;
  else [place.asked, place.textContent] = [null, "The odds cannot be fetched just now."];
  askForFaces(form.elements.faces, place.querySelector("[data-real-dice]")?.dataset.realDice ?? "");
}

function askForFaces(field, dice) {
  if (!field) return;
  document.getElementById("options-order").textContent = dice;
  field.form.toggleAttribute("data-page-fate", dice.includes("dF"));
}

function dressAll() {
  for (const form of document.querySelectorAll("dialog[open] form")) if (form.standsFor) dress(form);
}

function refresh() {
  dressAll();
  for (const place of document.querySelectorAll("form .roll-preview")) if (place.getClientRects().length) preview(place);
}

document.addEventListener("click", ({ target }) => target.closest("[data-more]") && standIn(target.closest("[data-more]")), true);
document.addEventListener("submit", ({ target }) => target.standsFor && dress(target), true);
document.addEventListener("table:shown", refresh);
document.addEventListener("table:updated", refresh);

document.addEventListener("input", ({ target }) => {
  // Some number pads have a full stop and no space.
  if (target.id === "options-faces" && target.value.includes(".")) target.value = target.value.replaceAll(".", " ");
  const place = target.closest("form")?.querySelector(".roll-preview");
  if (!place) return;
  clearTimeout(place.timer);
  place.timer = setTimeout(preview, TYPING_PAUSE_MS, place);
});

// A number pad may have no signs, so Fate dice have keys of their own.
document.addEventListener("click", ({ target }) => {
  const face = target.closest("[data-fate-face]")?.dataset.fateFace;
  const field = document.getElementById("options-faces");
  if (face) field.value = `${field.value.trim()} ${face} `.trimStart();
});

// A formula stays for next time, and so does secrecy. The rest was for that one roll.
document.addEventListener("tap:done", ({ detail }) => {
  const source = detail.source.standsFor?.source ?? detail.source;
  if (source.dataset.with !== "tray-choices") return;
  const tray = document.getElementById("tray-form");
  for (const box of tray.querySelectorAll("[name=theme], [name=tension]")) box.checked = box.defaultChecked;
  for (const whom of tray.querySelectorAll("[name=as_seat]")) whom.value = "";
  document.querySelector(".my-roll")?.scrollIntoView({ block: "nearest" });
  refresh();
});
