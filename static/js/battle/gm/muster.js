// The set-up form. What is in it outlasts a reload and an undone start, and `data-set-up` fills it from a prepared battle.
// A set-up has the shape of a prepared battle in the API.

import { openDialog } from "../../table/dialogs.js";
import { request } from "../../table/request.js";
import { showRefusal } from "../../table/toast.js";
import { factorRows, settled, suggest } from "./muster_factors.js";
import { fillLists, leaders, readLists, showLists } from "./muster_lists.js";

const STORED_AS = `cooltable-muster-${location.pathname}`;
const PLAIN_FIELDS = /^(new_names|new_troops|scale|die|target|threat)\b/;

/** `setUp` is in the form. While `editing` a prepared battle, an earlier one waits `aside`. `startedAfter` is the battle before its own. */
let draft = recall();
let filledForm = null;

const theForm = () => document.getElementById("muster-form");
const commanders = (form) => [...form.querySelectorAll("[name=commanders]")];
const plainFields = (form) => [...form.elements].filter(({ name }) => PLAIN_FIELDS.test(name ?? ""));

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS)) ?? {};
  } catch {
    return {}; // Some browsers refuse storage in a private window.
  }
}

function remember(next) {
  draft = next;
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(draft));
  } catch {
    // It then lasts as long as the page.
  }
}

function read(form) {
  const byFactor = (field, factors) => Object.fromEntries(factors.map((each) => [each, form.elements[`${field}.${each}`].value]));
  const named = form.querySelectorAll("[data-name]:checked");
  return {
    ...Object.fromEntries(plainFields(form).map(({ name, value }) => [name, value])),
    ...readLists(form),
    armies: leaders(form).map(({ value }) => value),
    army_names: Object.fromEntries([...named].map(({ value, dataset }) => [value, dataset.name])),
    commanders: commanders(form).map(({ value }) => value),
    factors: byFactor("factors", [...settled]),
    suppliers: byFactor("suppliers", factorRows(form).map((row) => row.dataset.factor)),
  };
}

/** A person, threat or location that has gone gives way to the list's first choice. */
function put(field, value) {
  if (!field || value === undefined || value === null) return;
  field.value = value;
  if (field.selectedIndex === -1) field.selectedIndex = 0;
}

function fill(form, setUp = {}) {
  form.reset();
  fillLists(form, setUp);
  settled.clear();
  if (!setUp.armies) return;
  for (const field of plainFields(form)) put(field, setUp[field.name]);
  commanders(form).forEach((select, side) => put(select, setUp.commanders[side]));
  for (const [factor, seat] of Object.entries(setUp.suppliers)) put(form.elements[`suppliers.${factor}`], seat);
  for (const [factor, side] of Object.entries(setUp.factors)) {
    settled.add(factor);
    form.querySelector(`[name="factors.${factor}"][value="${side}"]`).checked = true;
  }
  leaders(form).forEach((select, side) => {
    select.value = setUp.armies[side];
    const name = setUp.army_names[setUp.armies[side]];
    if (name && !select.value) showRefusal(`${name} can no longer fight. Choose another army to lead that side.`, select);
  });
}

/** A new army needs a name and troops, and whatever belongs to a side takes the name of its first army. */
function showSide(side) {
  const { value, selectedOptions } = side.querySelector("select");
  side.querySelector(".recruits").disabled = value !== "new";
  const name = selectedOptions[0]?.dataset.name || side.querySelector("input").value.trim();
  for (const label of side.form.querySelectorAll(`[data-army="${side.dataset.side}"]`)) {
    label.textContent = name || ["First", "Second"][side.dataset.side];
  }
}

function show() {
  const form = theForm();
  if (!form) return (filledForm = null);
  if (form !== filledForm) {
    filledForm = form;
    const wasFought = "startedAfter" in draft && draft.startedAfter !== form.dataset.lastBattle;
    fill(form, wasFought ? undefined : draft.setUp);
  }
  form.querySelectorAll("[data-side]").forEach(showSide);
  form.toggleAttribute("data-page-editing", Boolean(draft.editing));
  form.querySelector("#muster-editing").textContent = draft.editing?.name ?? "";
  showLists(form);
  suggest(form);
}

function replaceDraft(next) {
  remember(next);
  filledForm = null;
  document.getElementById("save-battle-form").reset();
  show();
}

async function edit(button) {
  const reply = await request(button.dataset.setUp);
  const form = theForm();
  if (!reply?.ok || !form) return showRefusal("That battle could not be opened. Try again.", button);
  const battle = JSON.parse(reply.text);
  const neutral = Object.fromEntries(factorRows(form).map((row) => [row.dataset.factor, ""]));
  const { id, name, location } = battle;
  const aside = draft.editing ? draft.aside : draft;
  replaceDraft({ setUp: { ...battle, factors: { ...neutral, ...battle.factors } }, editing: { id, name, location }, aside });
  form.scrollIntoView({ block: "start" });
  leaders(form)[0].focus({ preventScroll: true });
}

function offerToSave(form) {
  if (!form.reportValidity()) return;
  const saving = document.getElementById("save-battle-form");
  for (const field of ["name", "location"]) put(saving.elements[field], draft.editing?.[field]);
  openDialog(saving.closest("dialog"));
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("#muster-form")) return;
  show();
  remember({ setUp: read(theForm()), editing: draft.editing, aside: draft.aside });
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-set-up], [data-save-battle], [data-stop-editing]");
  if (!button) return;
  if (button.dataset.setUp) return edit(button);
  if ("saveBattle" in button.dataset) return offerToSave(button.form);
  replaceDraft(draft.aside);
  leaders(theForm())[0].focus();
});

// While editing, Enter must save the changes and not start the battle.
document.addEventListener(
  "submit",
  (event) => {
    if (event.target !== theForm() || !draft.editing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    offerToSave(event.target);
  },
  true,
);

document.addEventListener("tap:sending", ({ target, detail }) => {
  if (target === theForm()) target.sent = { setUp: read(target), startedAfter: target.dataset.lastBattle };
  if (!target.matches("#save-battle-form") || !draft.editing) return;
  detail.fields.set("type", "edit_prepared_battle");
  detail.fields.set("prepared", draft.editing.id);
});

document.addEventListener("tap:done", ({ detail: { source } }) => {
  if (source.matches("#muster-form")) remember(source.sent);
  if (source.matches("#save-battle-form")) replaceDraft(draft.aside ?? {});
});

document.addEventListener("toggle", ({ target }) => target.id === "muster-more" && show(), true);
for (const type of ["table:redrawn", "table:updated", "table:shown"]) document.addEventListener(type, show);
show();
