// The end of the evening leaves the screens by itself, so that next week's TV opens on the join code.

function expire() {
  // Every heartbeat brings the server's time, since a TV's own clock may be hours out.
  const now = Number(document.getElementById("revision")?.dataset.now) || Date.now() / 1000;
  const gone = [...document.querySelectorAll("[data-gone-at]")].filter((each) => each.dataset.goneAt < now);
  for (const each of gone) each.remove();
  if (gone.length) document.dispatchEvent(new CustomEvent("table:updated", { detail: { first: false } }));
}

expire();
document.addEventListener("table:updated", expire);
setInterval(expire, 1000);
