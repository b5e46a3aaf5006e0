// Waiting for you. The strip is drawn by the server; this counts it in the title, marks the tabs, alerts, and follows a tap.
// Fires `waiting:followed` on the document once a tap has led to the thing.

import { openDialog } from "./dialogs.js";
import { showPane } from "./panes.js";
import { alertTo, calmDown } from "./preferences.js";

const FOLLOWING = "cooltable-following";
const plainTitle = document.title;
const buttons = () => [...document.querySelectorAll("#nudge [data-waits]")];
const namesOf = ({ dataset }) => dataset.ids.split(" ").map((id) => `${dataset.waits} ${id}`);
const wordsOf = (button) => button.lastElementChild.textContent;
let known = new Set(buttons().flatMap(namesOf));

function markTabs() {
  const marked = document.querySelector("#nudge [data-marked]")?.dataset.marked.split(" ") ?? [];
  for (const tab of document.querySelectorAll(".tabs [data-pane]")) {
    const waits = marked.includes(tab.dataset.pane);
    tab.toggleAttribute("data-page-waits", waits);
    tab.ariaDescription = waits ? "Waiting for you" : null;
  }
}

/** A button that leads to one card is put away while that card is in sight, or a copy that `data-answers` it. */
function cardsOf({ dataset }) {
  if (dataset.opens || dataset.ids.includes(" ")) return [];
  return [thingAt(dataset.at), ...document.querySelectorAll(`[data-answers="${dataset.waits}"]`)].filter(Boolean);
}

// The fight's own strip has a player's turn, in the bar.
const isInTheBar = (button) => button.matches(".phone [data-waits=turn]");
const inSight = new WeakSet();
const offer = (button) => button.toggleAttribute("data-page-needed", !isInTheBar(button) && !cardsOf(button).some((card) => inSight.has(card)));
const sight = new IntersectionObserver(
  (changes) => {
    for (const { target, intersectionRatio } of changes) intersectionRatio < 0.9 ? inSight.delete(target) : inSight.add(target);
    buttons().forEach(offer);
  },
  { threshold: 0.9 },
);

function watchCards() {
  sight.disconnect();
  for (const button of buttons()) {
    const cards = isInTheBar(button) ? [] : cardsOf(button);
    for (const card of cards) sight.observe(card);
    if (!cards.length) offer(button);
  }
}

function tell() {
  const fresh = buttons().filter((button) => namesOf(button).some((name) => !known.has(name)));
  known = new Set(buttons().flatMap(namesOf));
  document.title = known.size ? `(${known.size}) ${plainTitle}` : plainTitle;
  markTabs();
  watchCards();
  if (!known.size) calmDown();
  if (!fresh.length) return;
  const words = fresh.map(wordsOf).join(", ");
  document.getElementById("waiting-announcer").textContent = `Waiting for you: ${words}`;
  alertTo(words);
}

/** A region has no box of its own, so what it holds stands for it: a card that needs an answer, if it has one. */
function thingAt(id) {
  const place = document.getElementById(id);
  return place?.matches(".region") ? (place.querySelector(".urgent") ?? place.firstElementChild) : place;
}

function follow({ waits, in: pane, at, opens }) {
  const thing = thingAt(at);
  if (!thing?.getClientRects().length) showPane(pane);
  if (thing) {
    thing.scrollIntoView({ block: "nearest", inline: "start" });
    // The card takes the focus rather than its first button, so that a second Enter answers nothing.
    if (thing.tabIndex < 0) thing.tabIndex = -1;
    thing.focus({ preventScroll: true });
  }
  const dialog = document.getElementById(opens);
  if (dialog) openDialog(dialog);
  document.dispatchEvent(new CustomEvent("waiting:followed", { detail: { kind: waits } }));
}

function tapped({ target }) {
  const button = target.closest("#nudge [data-waits]");
  if (!button) return;
  const screen = document.body.dataset.screen;
  if (!screen) return follow(button.dataset);
  sessionStorage.setItem(FOLLOWING, button.dataset.waits);
  location.assign(screen);
}

/** Finishes a tap that was made on a page for reading. */
function arrive() {
  const kind = sessionStorage.getItem(FOLLOWING);
  sessionStorage.removeItem(FOLLOWING);
  const button = buttons().find((each) => each.dataset.waits === kind);
  if (button) follow(button.dataset);
}

if (document.getElementById("nudge")) {
  tell();
  document.addEventListener("table:updated", tell);
  document.addEventListener("click", tapped);
  if (!document.body.dataset.screen) document.addEventListener("table:updated", arrive, { once: true });
}
