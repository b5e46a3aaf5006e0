// A spelling that the server offers is one tap. In a reading it goes into the box, and in a refusal it also makes the move again.

/** The button or form that last sent a formula. */
let sender = null;

function fill(field, formula) {
  field.value = formula;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Whether `source` took its formula from a box, which now has the new one. */
function refill(source, formula) {
  const field = source.closest("form")?.elements.formula;
  if (field) fill(field, formula);
  return Boolean(field);
}

function respell(source, formula) {
  if (refill(source, formula)) return;
  const fields = source.standsFor?.fields ?? new URLSearchParams(source.dataset.act);
  fields.set("formula", formula);
  source.dataset.act = fields;
  if (!source.standsFor) return;
  refill(source.standsFor.source, formula);
  source.standsFor.query = undefined;
  source.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("tap:sending", ({ target, detail }) => {
  sender = detail.fields.has("formula") ? target : null;
  document.body.toggleAttribute("data-page-sent-formula", Boolean(sender));
});

document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-spelling]");
  if (!offer) return;
  if (!offer.closest(".toast")) return respell(offer.closest("form"), offer.dataset.spelling);
  const source = sender;
  offer.remove();
  respell(source, offer.dataset.spelling);
  if (source.matches("form")) source.requestSubmit();
  else source.click();
});

// A saved roll's new spelling is left in the tray, ready to be saved.
document.addEventListener("click", ({ target }) => {
  const formula = target.closest("[data-fills-tray]")?.dataset.fillsTray;
  if (formula) fill(document.getElementById("tray-formula"), formula);
});
