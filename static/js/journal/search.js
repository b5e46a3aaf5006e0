// Narrows the journal to what holds every word typed. A heading's words count for all that is under it.

const box = document.getElementById("journal-search");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  const holdsAll = (text) => words.every((word) => folded(text).includes(word));
  let found = 0;
  for (const part of document.querySelectorAll(".journal-part")) {
    const heading = part.querySelector("h2").textContent;
    const entries = [...part.querySelectorAll("[data-entry]")];
    for (const entry of entries) entry.hidden = !holdsAll(`${heading} ${entry.textContent}`);
    const shown = entries.filter((entry) => !entry.hidden).length || Number(holdsAll(heading));
    part.hidden = !shown;
    found += shown;
  }
  document.getElementById("journal-found").textContent = !words.length ? "" : found ? `${found} found.` : "Nothing found. Try fewer words.";
}

box?.addEventListener("input", narrow);
