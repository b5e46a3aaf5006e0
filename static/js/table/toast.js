// The answer to a tap: at the foot of the screen, or inside the dialog that it came from.

const DONE_MS = 12000;
const REFUSED_MS = 9000;
const toast = document.getElementById("toast");
let timer = null;

function clear() {
  for (const place of document.querySelectorAll(".toast")) place.replaceChildren();
}

/** An open dialog makes the rest of the page inert, so it needs a toast of its own. */
function placeFor(source) {
  const dialog = source?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  if (!dialog) return toast;
  const place = dialog.querySelector(":scope > .toast") ?? dialog.appendChild(document.createElement("div"));
  place.className = "toast";
  place.setAttribute("role", "status");
  return place;
}

/** `html` comes from the server, which has escaped it. */
export function showReply(html, source, { refused = false } = {}) {
  clear();
  clearTimeout(timer);
  const place = placeFor(source);
  if (!place) return null;
  place.innerHTML = html.trim();
  place.classList.toggle("refused", refused);
  if (place !== toast && refused) place.scrollIntoView({ block: "nearest" });
  timer = setTimeout(clear, refused && !place.querySelector("button") ? REFUSED_MS : DONE_MS);
  return place;
}

export function showRefusal(sentence, source, offer) {
  const place = showReply('<p class="refusal"></p>', source, { refused: true });
  if (!place) return;
  place.firstChild.textContent = sentence;
  if (!offer) return;
  clearTimeout(timer);
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: offer.label });
  button.addEventListener("click", () => (clear(), offer.run()));
  place.append(button);
}

document.addEventListener("click", (event) => event.target.closest(".toast p") && clear());
document.addEventListener("close", (event) => event.target.querySelector(":scope > .toast")?.remove(), true);
