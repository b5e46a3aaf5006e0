// Each new log line is announced to screen readers, and shown under the tiles.

const announcer = document.getElementById("announcer");
const latest = document.getElementById("latest");
const newest = () => document.querySelector("#log > li");
let announced = newest()?.id;

function tell() {
  const line = newest();
  const words = line?.querySelector(".said");
  latest?.replaceChildren(...(words?.cloneNode(true).childNodes ?? []));
  if (line && line.id !== announced) announcer.textContent = words.textContent;
  announced = line?.id;
}

tell();
document.addEventListener("table:updated", tell);
