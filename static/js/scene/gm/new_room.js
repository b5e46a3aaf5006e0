// "Go on to…" is under a room's last line, and the next room is read from its first.

const roomShown = () => document.querySelector("#room-card > .jots")?.id;
let room = roomShown();

document.addEventListener("table:updated", () => {
  if (roomShown() === room) return;
  room = roomShown();
  for (const scroller of document.querySelectorAll(".play-room, #room-card")) scroller.scrollTop = 0;
});
