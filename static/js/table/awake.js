// Keeps the screen on while a game session runs. The TV loads this too, so it keeps to what Chromium 87 knows.

const IN_SESSION = ".heading:not([data-lobby]), .stage-heading:not([data-lobby])";

/** A promise of the lock, from the moment that it is asked for. */
let lock = null;

const isWanted = () => !document.hidden && document.querySelector(IN_SESSION) !== null;

/** Where the browser refuses, as one that is saving its battery may, the page says how to do it by hand. */
function showAdvice(isNeeded) {
  for (const advice of document.querySelectorAll("[data-awake-advice]")) advice.hidden = !isNeeded;
}

function acquire() {
  const asked = (lock = navigator.wakeLock.request("screen"));
  const forget = () => lock === asked && (lock = null);
  asked.then(
    (held) => {
      held.addEventListener("release", forget);
      showAdvice(false);
    },
    () => {
      forget();
      showAdvice(true);
    },
  );
}

function release() {
  lock.then((held) => held.release()).catch(() => {});
  lock = null;
}

function update() {
  if (isWanted() && !lock) acquire();
  else if (!isWanted() && lock) release();
}

// A page on plain HTTP has no wake lock.
if (navigator.wakeLock) {
  new MutationObserver(update).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-lobby"] });
  document.addEventListener("visibilitychange", update);
  // Safari may grant the lock only in a tap.
  document.addEventListener("click", update);
  update();
} else {
  showAdvice(true);
}
