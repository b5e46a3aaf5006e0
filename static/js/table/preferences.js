// What this device has asked for: sound, vibration, no keys. All are off until then.

const stored = (name) => `cooltable-${name}`;
let audio = null;

export function wants(name) {
  try {
    return localStorage.getItem(stored(name)) === "true";
  } catch {
    return false; // Some browsers refuse storage in a private window.
  }
}

export function clink(forMe) {
  if (forMe && wants("vibration")) navigator.vibrate?.(60);
  if (!wants("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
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

for (const button of document.querySelectorAll("[data-preference]")) {
  const name = button.dataset.preference;
  button.setAttribute("aria-pressed", wants(name));
  button.addEventListener("click", () => {
    localStorage.setItem(stored(name), !wants(name));
    button.setAttribute("aria-pressed", wants(name));
    if (wants(name) && name !== "no-keys") clink(true);
  });
}
