// Round every morph, so that no template has to ask for it: what someone chose, ticked or typed stays, or they are told.
// Fires `table:redrawn` on the document once the fields are right again.

import { hide, newNote, showBeside } from "./field_notes.js";
import { fieldsOnPage, formKey, placeOf, rereadOpeners } from "./field_values.js";
import { showRefusal } from "./toast.js";

const FIELDS = "form, input, select, textarea";
const OWN_MOVE_MS = 2000;
const LONGEST_QUOTE = 120;

/** By a field's key: whether it was `touched`, the value last `sent`, a choice that is `gone`, and its `note`. */
let memory = new Map();
/** By a form's key: a note about a field that it no longer has. */
const formNotes = new Map();
let tappedAt = -Infinity;
let before = null;

const quoted = (text) => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
const optionsOf = (field) => JSON.stringify(field.options.map((each) => each.value));
const nearestId = (control) => control.closest("[id]")?.getAttribute("id");
const purposeOf = ({ dataset, id }) => dataset.act ?? dataset.open ?? dataset.sheet ?? id;

function look(field) {
  const { value, stored, first } = field;
  const known = memory.get(field.key) ?? {};
  return {
    ...known,
    field,
    value,
    stored,
    edited: value !== stored,
    options: optionsOf(field),
    words: field.wordsFor(value),
    label: field.label,
    name: first.name,
    tickValue: first.value,
    within: nearestId(first),
    formKey: field.form && formKey(field.form),
    isSending: Boolean(field.form?.hasAttribute("aria-busy")),
    isPutAway: Boolean(first.closest("dialog:not([open])")),
  };
}

function lookAtFocus(fields) {
  const element = document.activeElement ?? document.body;
  const { selectionStart, selectionEnd, selectionDirection, scrollTop, value } = element;
  const was = fields.find(({ field }) => field.controls.includes(element));
  const selection = typeof selectionStart === "number" && [selectionStart, selectionEnd, selectionDirection];
  return { element, was, value, selection, scrollTop, purpose: purposeOf(element), place: placeOf(element) };
}

function lookAtPage(isOwnChange) {
  const fields = [...fieldsOnPage().values()].map(look);
  const focus = lookAtFocus(fields);
  const formsInUse = new Set(fields.filter((each) => each.edited || each.touched).map(({ field }) => field.form));
  for (const each of fields) {
    const { form, first } = each.field;
    each.inUse = each === focus.was || Boolean(first.closest("dialog[open]")) || formsInUse.has(form);
    if (each.note) hide(each.note);
  }
  formNotes.forEach(hide);
  // A dialog's toast is the page's own too, and may be all that tells of a loss.
  const toasts = [...document.querySelectorAll("dialog[open] > .toast")].map((toast) => [toast.parentElement, toast]);
  for (const [, toast] of toasts) toast.remove();
  return { fields, focus, toasts, isOwnChange };
}

function useTheirs(field) {
  field.value = field.stored;
  field.first.focus();
  field.first.dispatchEvent(new Event("input", { bubbles: true }));
  forget(field);
}

function clashNote(field) {
  const theirs = field.wordsFor(field.stored);
  const sentence = `Meanwhile this was ${theirs ? `changed to ${quoted(theirs)}` : "emptied"}. Yours is not saved yet.`;
  return { note: newNote(sentence, { label: "Use that instead", run: useTheirs }) };
}

function keepEdit(was, field) {
  field.value = was.value;
  if (field.value !== was.value) return { note: newNote(`This no longer goes to ${was.value}, and is now ${field.value}.`) };
  if (field.value === field.stored) return {};
  // A default that moves along with its list is the server's suggestion, and nobody's save.
  const wasSaved = field.stored !== was.stored && optionsOf(field) === was.options;
  return wasSaved && !was.isSending && was.sent !== was.value ? clashNote(field) : { note: was.note };
}

function keepChoice(was, field, isOwnChange) {
  const wanted = was.gone ?? was.value;
  if (was.gone !== undefined && was.value === null && field.offers(wanted)) {
    field.value = wanted;
    return {};
  }
  if (wanted === null || field.offers(wanted)) return keepEdit(was, field);
  if (isOwnChange && was.gone === undefined) return giveWay(was, field);
  field.value = null;
  const note = was.gone === undefined ? newNote(`${quoted(was.words)} is no longer a choice. Choose again.`) : was.note;
  return { gone: wanted, note };
}

function follow(field) {
  const isRuledOut = field.isChoice && field.stored !== null && !field.offers(field.stored);
  field.value = isRuledOut ? field.options.find((each) => !each.disabled)?.value ?? null : field.stored;
  return {};
}

/** The person's own later choice has ruled this one out, so the form can still be sent. */
function giveWay(was, field) {
  follow(field);
  const sentence = `${quoted(was.words)} does not go with your other choices, so this is now ${quoted(field.wordsFor(field.value) ?? "")}.`;
  return was.touched ? { note: newNote(sentence) } : {};
}

/** Gives what there is to remember about the field. */
function keep(was, field, isOwnChange) {
  if (!field.isChoice) return was.edited ? keepEdit(was, field) : follow(field);
  const listChanged = optionsOf(field) !== was.options || !field.offers(was.value);
  const isChosen = was.edited || was.gone !== undefined || (was.inUse && listChanged);
  if (isChosen) return keepChoice(was, field, isOwnChange);
  follow(field);
  return { note: field.value === was.value ? was.note : undefined };
}

/** A form with an id may change its action and still be the same form, as long as the control stayed where it was. */
function successorOf(was, fields) {
  const { key, first, form, isTick } = was.field;
  if (fields.has(key)) return fields.get(key);
  const isSameForm = form?.hasAttribute("id") && first.form === form && formKey(form) !== was.formKey;
  const stayed = first.name === was.name && nearestId(first) === was.within && (!isTick || first.value === was.tickValue);
  return isSameForm && stayed ? [...fields.values()].find((each) => each.first === first) : undefined;
}

function tellOfLosses(lost) {
  const isOwnMove = performance.now() - tappedAt < OWN_MOVE_MS || document.querySelector("[data-act][aria-busy]");
  const forms = new Map([...document.forms].map((form) => [formKey(form), form]));
  const homeless = [];
  for (const was of lost) {
    if (!was.edited || !was.value || was.sent === was.value || was.isSending) continue;
    const entry = was.field.isTick ? quoted(was.label) : `${was.label} ${quoted(was.words)}`.trim();
    if (forms.has(was.formKey)) {
      const earlier = formNotes.get(was.formKey)?.textContent ?? "";
      formNotes.set(was.formKey, newNote(`${earlier} ${entry} no longer applies, and is left out.`.trim()));
    } else if (!was.isPutAway && !isOwnMove) homeless.push(entry);
  }
  if (homeless.length) showRefusal(`The table has moved on, so this was not sent: ${homeless.join(", ")}.`);
}

function showFormNotes() {
  for (const [key, note] of formNotes) {
    const form = [...document.forms].find((each) => formKey(each) === key);
    if (form) form.append(note);
    else formNotes.delete(key);
  }
}

function keepFocus({ element, was, value, selection, scrollTop, purpose, place }, field) {
  let heir = field && (field.controls.find((each) => each.value === value) ?? field.first);
  if (!was) {
    const twins = purpose ? [element, ...document.querySelectorAll(element.localName)] : [];
    heir = twins.find((each) => each.isConnected && purposeOf(each) === purpose && placeOf(each) === place) ?? element;
  }
  // Typing must not run on into another field that has been given this one's element.
  if (!heir) return element.blur();
  if (heir === document.activeElement) return;
  heir.focus({ preventScroll: true });
  if (selection) heir.setSelectionRange(...selection);
  heir.scrollTop = scrollTop;
}

function restore() {
  if (!before) return;
  const { fields: old, focus, toasts, isOwnChange } = before;
  before = null;
  for (const [dialog, toast] of toasts) dialog.append(toast);
  rereadOpeners();
  const fields = fieldsOnPage();
  const heirs = new Map(old.map((was) => [was, successorOf(was, fields)]));
  const kept = new Set(heirs.values());
  memory = new Map();
  for (const field of fields.values()) if (!kept.has(field)) follow(field);
  for (const [was, field] of heirs) {
    if (!field) continue;
    const known = { touched: was.touched, sent: was.sent, ...keep(was, field, isOwnChange) };
    memory.set(field.key, known);
    if (known.note) showBeside(field, known.note, known.gone !== undefined);
  }
  if (!isOwnChange) tellOfLosses(old.filter((was) => !heirs.get(was)));
  showFormNotes();
  document.dispatchEvent(new CustomEvent("table:redrawn"));
  keepFocus(focus, heirs.get(focus.was));
}

function forget(field) {
  const note = memory.get(field.key)?.note;
  if (note) hide(note);
  memory.delete(field.key);
}

function forgetForm(form) {
  const fields = [...fieldsOnPage().values()].filter((field) => field.form === form);
  fields.forEach(forget);
  const note = formNotes.get(formKey(form));
  if (note) hide(note);
  formNotes.delete(formKey(form));
  return fields;
}

function matters(tasks) {
  // A button can hold the keyboard's focus, or have filled a dialog. Otherwise it has nothing to lose, and a toss need not wait.
  const buttonsToo = document.activeElement?.matches(":focus-visible") || document.querySelector("dialog[open]");
  const parts = buttonsToo ? `${FIELDS}, button` : FIELDS;
  return tasks.some(({ target, fragment }) => {
    const element = typeof target === "string" ? document.querySelector(target) : target;
    return element?.querySelector(parts) || fragment?.querySelector(parts);
  });
}

// htmx morphs in the same turn as this event, so the microtask runs after it and before anything is painted or typed.
document.addEventListener("htmx:before:swap", ({ detail }) => {
  if (!matters(detail.tasks)) return;
  restore();
  before = lookAtPage(Boolean(detail.ctx.isOwnChange));
  queueMicrotask(restore);
});

document.addEventListener(
  "input",
  ({ target }) => {
    const field = [...fieldsOnPage().values()].find((each) => each.controls.includes(target));
    if (!field) return;
    // A note about someone else's save stays while the typing goes on.
    if (field.isChoice || field.first.type === "range" || field.value === field.stored) forget(field);
    memory.set(field.key, { ...memory.get(field.key), touched: true, sent: undefined });
  },
  true,
);

document.addEventListener("reset", ({ target }) => forgetForm(target), true);

document.addEventListener("tap:done", ({ detail }) => {
  tappedAt = performance.now();
  if (!detail.source.matches("form")) return;
  for (const field of forgetForm(detail.source)) memory.set(field.key, { sent: field.value });
});
