// What this device has asked for: sound, vibration, no keys. All are off until then.
// The TV loads this too, so it keeps to what Chromium 87 knows.

const stored = (name) => `cooltable-${name}`;
let audio = null;

export function wants(name) {
  try {
    return localStorage.getItem(stored(name)) === "true";
  } catch {
    return false; // Some browsers refuse storage in a private window.
  }
}

/** iOS lets sound start only in a tap, and stops it again whenever the phone sleeps or rings. */
function wakeSound() {
  if (!wants("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function clink(forMe) {
  if (forMe && wants("vibration")) navigator.vibrate?.(60);
  if (!wants("sound")) return;
  wakeSound();
  for (const [pitch, after] of [[2100, 0], [2800, 0.07]]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.12);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.13);
  }
}

for (const type of ["click", "touchend", "keydown"]) addEventListener(type, wakeSound, true);

for (const button of document.querySelectorAll("[data-preference]")) {
  const name = button.dataset.preference;
  if (name === "vibration") button.hidden = !navigator.vibrate;
  button.setAttribute("aria-pressed", wants(name));
  button.addEventListener("click", () => {
    localStorage.setItem(stored(name), !wants(name));
    button.setAttribute("aria-pressed", wants(name));
    if (wants(name) && name !== "no-keys") clink(true);
  });
}
