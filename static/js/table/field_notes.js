// What a form says when the table has changed under it. The notes are the page's own, so they step aside for each morph.

const notes = new Map();
let made = 0;

function paragraph(sentence) {
  const note = Object.assign(document.createElement("p"), { className: "field-note", id: `field-note-${++made}` });
  note.append(Object.assign(document.createElement("span"), { textContent: sentence }));
  return note;
}

/** A note is read out when it first appears, and not again each time that it is put back. */
export function newNote(sentence, offer) {
  const note = paragraph(sentence);
  note.setAttribute("role", "alert");
  if (!offer) return note;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: offer.label });
  button.addEventListener("click", () => offer.run(notes.get(note)));
  note.append(button);
  return note;
}

/** With `blocks`, the form cannot be sent while the note is there. */
export function showBeside(field, note, blocks) {
  field.holder.after(note);
  notes.set(note, field);
  for (const control of field.controls) {
    control.setAttribute("aria-describedby", `${note.id} ${control.getAttribute("aria-describedby") ?? ""}`.trim());
    if (!blocks) continue;
    control.setCustomValidity(note.firstChild.textContent);
    control.setAttribute("aria-invalid", "true");
  }
}

export function hide(note) {
  for (const control of notes.get(note)?.controls ?? []) {
    const others = control.getAttribute("aria-describedby")?.replace(note.id, "").trim();
    if (others) control.setAttribute("aria-describedby", others);
    else control.removeAttribute("aria-describedby");
    control.setCustomValidity("");
    control.removeAttribute("aria-invalid");
  }
  notes.delete(note);
  note.remove();
  note.removeAttribute("role");
}

// The browser checks a form that is submitted, but not one whose fields a button borrows.
function stopIfBlocked(event, form) {
  const blocked = [...(form?.elements ?? [])].find((each) => each.willValidate && each.validity.customError);
  if (!blocked) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  blocked.reportValidity();
}

const borrowed = (source) => document.getElementById(source?.dataset.with);

addEventListener("submit", (event) => stopIfBlocked(event, borrowed(event.target)), true);
addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (!button?.matches("[data-more]")) return stopIfBlocked(event, borrowed(button));
    stopIfBlocked(event, borrowed(button.previousElementSibling) ?? button.form);
  },
  true,
);
