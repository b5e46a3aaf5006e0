// A recovery link is shown once and never pushed, so the page itself drops one that has been replaced.

const newest = () => Number(document.querySelector("[data-newest-recovery]").dataset.newestRecovery);

function dropReplacedLinks() {
  for (const shown of document.querySelectorAll("[data-recovery]")) {
    if (Number(shown.dataset.recovery) >= newest()) continue;
    shown.closest("dialog")?.close();
    shown.remove();
  }
}

const region = document.querySelector("[data-newest-recovery]")?.closest(".region");
const changes = { subtree: true, childList: true, attributeFilter: ["data-newest-recovery"] };
if (region) new MutationObserver(dropReplacedLinks).observe(region.parentElement, changes);
