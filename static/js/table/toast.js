// The answer to a tap: at the foot of the screen, or inside the dialog that it came from.
// A refusal leaves the last move's Undo where it is, and stands above it.

const DONE_MS = 12000;
const REFUSED_MS = 9000;
const UNDO = '[data-act^="type=undo"]';
const toast = document.getElementById("toast");
/** The two answers that can be on show, each with its nodes and its timer. */
const shown = { done: null, refused: null };

function dismiss(kind) {
  const answer = shown[kind];
  if (!answer) return;
  shown[kind] = null;
  clearTimeout(answer.timer);
  for (const node of answer.nodes) node.remove();
  if (kind === "refused") answer.place.classList.remove("refused");
}

const holds = (answer, element) => answer?.nodes.some((node) => node.contains(element));

/** An open dialog makes the rest of the page inert, so it needs a toast of its own. */
function placeFor(source) {
  const dialog = document.querySelector("dialog[open][data-insistent]") ?? source?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  if (!dialog) return toast;
  const place = dialog.querySelector(":scope > .toast") ?? dialog.appendChild(document.createElement("div"));
  place.classList.add("toast");
  place.setAttribute("role", "status");
  return place;
}

function show(kind, nodes, source) {
  const undo = shown.done?.nodes.find((node) => node.matches(UNDO));
  if (kind === "done" || !undo || undo === source) dismiss("done");
  dismiss("refused");
  const place = placeFor(source);
  if (!place || !nodes.length) return;
  if (shown.done?.place === place) {
    const row = Object.assign(document.createElement("div"), { className: "above" });
    row.append(...nodes);
    nodes = [row];
  }
  place.prepend(...nodes);
  place.classList.toggle("refused", kind === "refused");
  if (place !== toast && kind === "refused") place.scrollIntoView({ block: "nearest" });
  const brief = kind === "refused" && !nodes.some((node) => node.matches("button") || node.querySelector("button"));
  shown[kind] = { place, nodes, timer: setTimeout(dismiss, brief ? REFUSED_MS : DONE_MS, kind) };
}

/** `html` comes from the server, which has escaped it. */
export function showReply(html, source, { refused = false } = {}) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const parts = [...content.children];
  // A proxy's refusal may be bare words.
  if (!parts.length && html.trim()) parts.push(sentenceOf(content.textContent));
  show(refused ? "refused" : "done", parts, source);
}

const sentenceOf = (textContent) => Object.assign(document.createElement("p"), { className: "refusal", textContent });

/** With an `offer` of `{ label, run }` it stays until it is dismissed or replaced, and gives the offer's button. */
export function showRefusal(sentence, source, offer) {
  if (!offer) return show("refused", [sentenceOf(sentence)], source);
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: offer.label });
  button.addEventListener("click", () => (dismiss("refused"), offer.run()));
  show("refused", [sentenceOf(sentence), button], source);
  clearTimeout(shown.refused?.timer);
  return button;
}

document.addEventListener("click", ({ target }) => target.closest(".toast p") && dismiss(holds(shown.done, target) ? "done" : "refused"));
document.addEventListener("close", (event) => event.target.querySelector(":scope > .toast")?.remove(), true);
