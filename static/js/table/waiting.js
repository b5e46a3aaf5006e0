// A card that needs an answer is brought into sight when it comes, even if others are waiting before it.

const tray = document.querySelector(".waiting");
const urgent = () => [...tray.querySelectorAll(".request.urgent")];
const nameOf = (card) => card.id + card.firstElementChild.textContent;

if (tray) {
  let known = urgent().map(nameOf);
  document.addEventListener("table:updated", () => {
    const card = urgent().find((each) => !known.includes(nameOf(each)));
    known = urgent().map(nameOf);
    if (card) tray.scrollTo({ left: card.offsetLeft, top: card.offsetTop + card.offsetHeight - tray.clientHeight });
  });
}
