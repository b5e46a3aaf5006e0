// The page's fields, each known by what it means rather than by its element, which a morph may hand to another.
// A field is one box, tick or list, or one group of radio buttons.

const CONTROLS = "input:not([type=file]):not([readonly]), select, textarea";
const PRESET = "data-set-";

/** For each open dialog, what its opener's `data-set-name` attributes say is stored. */
const presets = new WeakMap();

export class Field {
  constructor(control, key) {
    this.controls = [control];
    this.first = control;
    this.key = key;
    this.form = control.form;
    this.isTick = control.type === "checkbox";
    this.isRadio = control.type === "radio";
    this.isChoice = this.isRadio || control.matches("select");
  }

  get options() {
    return this.isRadio ? this.controls : [...(this.first.options ?? [])];
  }

  /** `null` when nothing is chosen. */
  get value() {
    if (this.isChoice) return this.options.find((each) => each.checked || each.selected)?.value ?? null;
    return this.isTick ? this.first.checked : this.first.value;
  }

  set value(value) {
    if (value === this.value) return;
    if (this.isRadio) for (const each of this.controls) each.checked = each.value === value;
    else if (this.isChoice) this.first.selectedIndex = this.options.findIndex((each) => each.value === value);
    else if (this.isTick) this.first.checked = value;
    else this.first.value = value;
  }

  /** What the server last put in it. */
  get stored() {
    const preset = presets.get(this.first.closest("dialog"))?.get(this.first.name);
    if (preset !== undefined) return preset;
    if (!this.isChoice) return this.isTick ? this.first.defaultChecked : this.first.defaultValue;
    const marked = this.options.find((each) => each.defaultChecked || each.defaultSelected);
    return (marked ?? (this.isRadio ? null : this.options[0]))?.value ?? null;
  }

  /** The element that holds it and its label. */
  get holder() {
    return this.first.closest(this.isRadio ? "fieldset, [role=radiogroup]" : "label") ?? this.first;
  }

  get label() {
    const caption = this.holder.querySelector("legend, span:not([aria-hidden]), bdi");
    return (this.first.getAttribute("aria-label") ?? caption?.textContent ?? "").trim();
  }

  offers(value) {
    return this.options.some((each) => each.value === value && !each.disabled);
  }

  /** A value in the words that the page has for it. */
  wordsFor(value) {
    const option = this.options.find((each) => each.value === value);
    return option ? (this.isRadio ? option.closest("label") ?? option : option).textContent.trim() : value;
  }
}

/** A list has no default to compare with, so it always counts. */
export const wasChanged = (control) => control.value !== control.defaultValue || control.checked !== control.defaultChecked;

/** Which pane or dialog an element is in, since two of them may offer the same action. */
export const placeOf = (element) => element.closest("dialog, .pane")?.id ?? "";

export const formKey = (form) => `${placeOf(form)} ${form.dataset.act ?? form.getAttribute("id")}`;

function meaningOf(control) {
  const name = control.name || control.dataset.unticked || control.id;
  return `${control.form ? formKey(control.form) : placeOf(control)} ${name} ${control.type === "checkbox" ? control.value : ""}`;
}

/** Every field, by its key. Those of one name in one form are told apart by their order. */
export function fieldsOnPage() {
  const fields = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.type === "hidden" && !presets.get(control.closest("dialog"))?.has(control.name)) continue;
    let key = meaningOf(control);
    while (fields.has(key) && !(control.type === "radio" && fields.get(key).form === control.form)) key += "+";
    if (fields.has(key)) fields.get(key).controls.push(control);
    else fields.set(key, new Field(control, key));
  }
  return fields;
}

function presetsOf(opener) {
  const set = [...opener.attributes].filter(({ name }) => name.startsWith(PRESET));
  return new Map(set.map(({ name, value }) => [name.slice(PRESET.length), value]));
}

export function fillFrom(opener, dialog) {
  const values = presetsOf(opener);
  if (!values.size) return;
  presets.set(dialog, values);
  for (const control of dialog.querySelectorAll("[name]")) if (values.has(control.name)) control.value = values.get(control.name);
}

/** Gives whether the dialog had been filled from its opener. */
export const forgetOpener = (dialog) => presets.delete(dialog);

/** Reads again what is stored for each filled dialog, from the opener that names the same thing in its hidden fields. */
export function rereadOpeners() {
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    const old = presets.get(dialog);
    if (!old) continue;
    const ids = [...dialog.querySelectorAll("input[hidden], input[type=hidden]")].map(({ name }) => name);
    const openers = [...document.querySelectorAll(`[data-open="${dialog.id}"]`)].map(presetsOf);
    const same = openers.find((each) => ids.every((name) => each.get(name) === old.get(name)));
    if (same && ids.length) presets.set(dialog, same);
  }
}
