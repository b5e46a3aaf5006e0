// The box for writing a message. Whoever is ticked will read it, and only the writer ever turns a whisper into an open word.

import { showRefusal } from "../table/toast.js";

const box = () => document.getElementById("message-box");
const ticks = () => [...box().querySelectorAll("[name=to]")];
const words = () => box().elements.text;
const WHOLE_TABLE = "";

/** The whisper that the box last offered to answer. */
let answered;
/** The ticks are our offer, so the writer's first choice replaces them. */
let isOffer = false;
let sending = "";

function address(seats) {
  for (const tick of ticks()) tick.checked = seats.includes(tick.value);
}

/** A draft keeps its readers, and so does a dialog that is open. */
function offerAnswer() {
  if (!box() || words().value || box().closest("dialog[open]")) return;
  const { answering, answerTo } = box().dataset;
  if (answering && answering !== answered && answerTo) address(answerTo.split(" "));
  answered = answering;
  isOffer = true;
}

function choose(tick) {
  const others = ticks().filter((each) => each.checked && each.value !== WHOLE_TABLE);
  address(isOffer || tick.value === WHOLE_TABLE ? [tick.value] : others.map((each) => each.value));
  isOffer = false;
}

document.addEventListener("click", ({ target, detail }) => {
  const reply = target.closest("[data-reply]");
  if (reply) {
    address(reply.dataset.reply.split(" "));
    isOffer = true;
  } else if (target.matches("#message-box [name=to]")) {
    if (target.type === "checkbox") choose(target);
    // Someone on a keyboard is still moving among the choices.
    if (!detail) return;
  } else return;
  words().focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("#message-box textarea")) return;
  event.preventDefault();
  if (!event.repeat) box().requestSubmit();
});

// With no tick, as when the one reader has left the table, the form would go to everyone.
addEventListener(
  "submit",
  (event) => {
    if (event.target !== box() || ticks().some((tick) => tick.checked)) return;
    event.preventDefault();
    event.stopPropagation();
    showRefusal("Choose who will read it.", box());
  },
  true,
);

document.addEventListener("tap:sending", ({ target }) => {
  if (target === box()) sending = words().value;
});

document.addEventListener("tap:done", ({ detail }) => {
  if (detail.source !== box()) return;
  // Whatever was typed while it was on its way is the start of the next.
  if (words().value.startsWith(sending)) words().value = words().value.slice(sending.length);
  document.getElementById("message-scroll")?.scrollTo(0, 0);
  offerAnswer();
});

document.addEventListener("table:updated", offerAnswer);
document.addEventListener("close", offerAnswer, true);
offerAnswer();
