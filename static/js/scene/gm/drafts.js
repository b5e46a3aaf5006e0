// Notes that have been typed and not saved, by the address that would save them. They stay on this device until they are.
// A draft has its `address`, its `text`, the `source` text that it began as, and its last `upload`.

const PREFIX = "cooltable-draft ";
/** A draft whose scenario or table has gone would otherwise stay for ever. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** Those that the browser would not store, in a private window or for want of room. */
const inMemoryOnly = new Map();

export const isChanged = ({ text, source }) => text.trim() !== "" && text !== source;

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function draftFor(address) {
  return inMemoryOnly.get(address) ?? { text: "", source: "", ...stored(PREFIX + address), address };
}

export function forget({ address }) {
  inMemoryOnly.delete(address);
  if (stored(PREFIX + address)) localStorage.removeItem(PREFIX + address);
}

export function keep(draft) {
  forget(draft);
  if (!isChanged(draft)) return;
  const { text, source, upload } = draft;
  try {
    localStorage.setItem(PREFIX + draft.address, JSON.stringify({ text, source, upload: upload?.inDoubt ? upload : null, at: Date.now() }));
  } catch {
    inMemoryOnly.set(draft.address, draft);
  }
}

export function forgetOldDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) if (!(Date.now() - stored(key)?.at < KEPT_MS)) localStorage.removeItem(key);
  } catch {
    // With no storage there is nothing to forget.
  }
}

addEventListener("beforeunload", (event) => inMemoryOnly.size && event.preventDefault());
