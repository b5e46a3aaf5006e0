// What this device has asked for: sound, vibration, alerts, no keys. All are off until then.
// The TV loads this too, so it keeps to what Chromium 87 knows.

const stored = (name) => `cooltable-${name}`;
let audio = null;
let notification = null;

export function wants(name) {
  try {
    return localStorage.getItem(stored(name)) === "true";
  } catch {
    return false; // Some browsers refuse storage in a private window.
  }
}

/** iOS lets sound start only in a tap, and stops it again whenever the phone sleeps or rings. */
function wakeSound() {
  if (!wants("sound") && !wants("chime")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Each note is a pitch, and the seconds until it starts. */
function play(notes, seconds) {
  wakeSound();
  for (const [pitch, after] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds + 0.01);
  }
}

export function clink(forMe) {
  if (forMe && wants("vibration")) navigator.vibrate?.(60);
  if (wants("sound")) play([[2100, 0], [2800, 0.07]], 0.12);
}

const chime = () => play([[660, 0], [990, 0.16]], 0.7);
const buzz = () => navigator.vibrate?.([120, 80, 120]);

/** Chrome on Android has `Notification`, but lets only a service worker make one. Without permission, trying shows nothing. */
function canNotify() {
  if (!window.Notification || !isSecureContext) return false;
  try {
    if (Notification.permission !== "granted") new Notification("");
    return true;
  } catch {
    return false;
  }
}

function notify(words) {
  calmDown();
  try {
    // The tag lets several windows of one table show one between them.
    notification = new Notification("Waiting for you", { body: words, tag: location.pathname.match(/\/t\/[^/]+/)?.[0] });
    notification.onclick = () => window.focus();
  } catch {
    // A browser that cannot show one still has the title and the strip.
  }
}

/** Tells someone that something new waits, in each way that they asked for. */
export function alertTo(words) {
  if (wants("chime")) chime();
  if (wants("buzz")) buzz();
  if (isOn("notify") && (document.hidden || !document.hasFocus())) notify(words);
}

export function calmDown() {
  notification?.close();
  notification = null;
}

const switches = () => document.querySelectorAll("[data-preference]");
const isOn = (name) => wants(name) && (name !== "notify" || window.Notification?.permission === "granted");
const SAMPLES = { sound: () => clink(true), vibration: () => clink(true), chime, buzz };
const OFFERED = {
  vibration: Boolean(navigator.vibrate),
  // A laptop's Chrome has `vibrate`, and nothing to shake.
  buzz: Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0,
  chime: Boolean(window.AudioContext),
  notify: Boolean(document.querySelector('[data-preference="notify"]')) && canNotify(),
};

/** Again after each push, since some of the switches are in regions. */
function showSwitches() {
  for (const button of switches()) {
    button.hidden = OFFERED[button.dataset.preference] === false;
    button.setAttribute("aria-pressed", isOn(button.dataset.preference));
  }
}

async function flip({ target }) {
  const name = target.closest("[data-preference]")?.dataset.preference;
  if (!name) return;
  const wanted = !isOn(name);
  if (name === "notify" && wanted) {
    document.getElementById("notify-blocked").hidden = (await Notification.requestPermission()) !== "denied";
  }
  localStorage.setItem(stored(name), wanted);
  showSwitches();
  if (wanted) SAMPLES[name]?.();
}

for (const type of ["click", "touchend", "keydown"]) addEventListener(type, wakeSound, true);
addEventListener("focus", calmDown);
document.addEventListener("click", flip);
document.addEventListener("table:updated", showSwitches);
showSwitches();
