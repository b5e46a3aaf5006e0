// A GM screen that was opened through a tunnel or a proxy offers that address for the invitation.

const THIS_MACHINE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

function offerAddress() {
  for (const offer of document.querySelectorAll("[data-address-given]")) {
    const isWorthOffering = offer.dataset.addressGiven !== location.origin && !THIS_MACHINE.test(location.hostname);
    offer.toggleAttribute("data-page-offered", isWorthOffering);
    const button = offer.querySelector("button");
    button.dataset.act = new URLSearchParams({ type: "set_address", address: location.origin });
    button.textContent = `Invite players to ${location.host}`;
  }
}

document.addEventListener("table:updated", offerAddress);
offerAddress();
