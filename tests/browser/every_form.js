// Fills whatever fields a page has, and later says what became of each. It shares no code with the page.

window.walker = (() => {
  const CONTROLS = "input:not([type=hidden], [hidden], [type=file], [readonly]), select, textarea";
  const realFetch = window.fetch;
  let fetching = 0;
  let entered = new Map();
  let count = 0;

  window.fetch = async (...asked) => {
    fetching++;
    try {
      const reply = await realFetch(...asked);
      await reply.clone().text();
      return reply;
    } finally {
      setTimeout(() => fetching--);
    }
  };

  const formName = (form) => `${form?.closest("dialog, .pane")?.id} ${form?.getAttribute("id") ?? form?.dataset.act}`;
  const isChoice = ([first]) => first.matches("select, [type=radio]");

  function fields(root) {
    const found = new Map();
    for (const control of root.querySelectorAll(CONTROLS)) {
      const tick = control.type === "checkbox" ? control.value : "";
      let name = `${formName(control.form)} ${control.name || control.id || control.dataset.unticked} ${tick}`;
      while (found.has(name) && control.type !== "radio") name += "'";
      found.set(name, [...(found.get(name) ?? []), control]);
    }
    return found;
  }

  function valueOf(controls) {
    const [first] = controls;
    if (first.type === "radio") return controls.find((each) => each.checked)?.value ?? null;
    if (first.matches("select")) return first.selectedOptions[0]?.value ?? null;
    return first.type === "checkbox" ? first.checked : first.value;
  }

  /** The last options are the newest, and some of those are about to be removed. */
  function enter(controls) {
    let [control] = controls;
    count++;
    if (isChoice(controls)) {
      const options = [...(control.options ?? controls)].filter((each) => !each.disabled);
      const option = options.at(-1 - (count % Math.min(3, options.length)));
      if (!option) return;
      if (control.options) option.selected = true;
      else (control = option).checked = true;
    } else if (control.type === "checkbox") control.checked = !control.checked;
    else if (control.type === "range") control.value = control.value === control.max ? control.min : control.max;
    else control.value = control.type === "number" ? 700 + (count % 200) : `typed ${count}`;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function outcome(was, controls) {
    if (!controls) {
      const form = [...document.forms].find((each) => formName(each) === was.form);
      if (form ? form.querySelector(".field-note") : document.querySelector(".toast .refusal")) return "told it went";
      const heldNothing = was.value === false || was.value === "" || was.isDefault;
      return heldNothing || (!form && was.isPutAway) ? "went" : "FAULT: went without a word";
    }
    const [first] = controls;
    const note = document.getElementById(first.getAttribute("aria-describedby")?.split(" ")[0]);
    const isTold = note?.matches(".field-note");
    const value = valueOf(controls);
    if (value === was.value) {
      if (isChoice(controls) || first.defaultValue === was.stored) return "stayed";
      return isTold ? "told of a save" : "FAULT: saved by another without a word";
    }
    if (value === null) return isTold && first.validity.customError ? "told to choose" : "FAULT: emptied, yet can be sent";
    if (!isChoice(controls) && was.isDefault && isDefault(controls)) return "followed";
    if (isChoice(controls) && was.isDefault && (!was.isInDialog || was.options === optionsOf(controls))) return "followed";
    return isTold ? "told it changed" : `FAULT: ${was.value} became ${value}`;
  }

  const optionsOf = (controls) => [...(controls[0].options ?? controls)].map((each) => each.value).join();

  function isDefault(controls) {
    if (controls[0].type === "checkbox") return controls[0].checked === controls[0].defaultChecked;
    const options = [...(controls[0].options ?? controls)];
    const marked = options.find((each) => each.defaultSelected || each.defaultChecked) ?? options[0];
    return (isChoice(controls) ? marked?.value : controls[0].defaultValue) === valueOf(controls);
  }

  const scope = () => document.querySelector("dialog:modal") ?? document;
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const opened = new Set();

  async function settle() {
    do await turn();
    while (fetching || [...document.querySelectorAll("[data-fetch]")].some((part) => part.fetching));
  }

  /** For an opener that fills or fetches its dialog: which sort of dialog, whatever record it is for. */
  function sortOf({ dataset }) {
    if (dataset.sheet) return dataset.sheet.replace(/=[^&]*/g, "");
    return Object.keys(dataset).some((name) => name.startsWith("set")) ? dataset.open : null;
  }

  return {
    /** All panes and dialogs at once, so that one round of pushes tries them all. */
    async showEverything() {
      for (const pane of document.querySelectorAll(".pane")) pane.hidden = false;
      for (const each of document.querySelectorAll("details")) each.open = true;
      document.dispatchEvent(new CustomEvent("table:shown"));
      await settle();
      // The notes editor can be typed in only once its own button has said which notes they are.
      document.querySelector("[data-notes]")?.click();
      await settle();
      await this.closeDialogs();
      for (const dialog of document.querySelectorAll("dialog")) if (dialog.querySelector("form")) dialog.show();
    },
    closeDialogs() {
      const closing = [...document.querySelectorAll("dialog[open]")].map(
        (dialog) => new Promise((resolve) => (dialog.addEventListener("close", resolve, { once: true }), dialog.close())),
      );
      return Promise.all(closing).then(settle);
    },
    async openNextFilledDialog() {
      const opener = [...document.querySelectorAll("[data-open], [data-sheet]")].find((each) => sortOf(each) && !opened.has(sortOf(each)));
      if (!opener) return false;
      opened.add(sortOf(opener));
      // Drawing every pane again for each push would take most of the test's time.
      for (const pane of document.querySelectorAll(".pane")) pane.hidden = !pane.contains(opener);
      opener.click();
      const giveUp = Date.now() + 15000;
      while (scope() === document) {
        if (Date.now() > giveUp) throw new Error(`No dialog was opened by ${opener.outerHTML}`);
        await settle();
      }
      return true;
    },
    /** Choices come first, since they can change which boxes there are. */
    async fill() {
      for (const choices of [true, false]) {
        for (const controls of fields(scope()).values()) if (isChoice(controls) === choices && !controls[0].disabled) enter(controls);
        await settle();
      }
    },
    remember() {
      const all = [...fields(scope())];
      entered = new Map(
        all.map(([name, controls]) => [
          name,
          {
            value: valueOf(controls),
            stored: controls[0].defaultValue,
            options: optionsOf(controls),
            isDefault: isDefault(controls),
            form: formName(controls[0].form),
            isInDialog: Boolean(controls[0].closest("dialog[open]")),
            isPutAway: Boolean(controls[0].closest("dialog:not([open])")),
          },
        ]),
      );
      const inSight = all.filter(([, [first]]) => first.matches(":enabled") && first.getClientRects().length);
      inSight.at(-1)?.[1][0].focus();
      this.focused = inSight.at(-1)?.[0];
    },
    async outcomes() {
      await settle();
      const now = fields(document);
      const found = [...entered].map(([name, was]) => [name, outcome(was, now.get(name))]);
      const focusMoved = scope() !== document && now.get(this.focused)?.includes(document.activeElement) === false;
      return focusMoved ? [...found, [this.focused, "FAULT: lost the focus"]] : found;
    },
  };
})();
