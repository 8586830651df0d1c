/** localStorage, under a prefix of this site's own: one origin may host several copies. */

const PREFIX = `speed:${location.pathname.replace(/[^/]*$/, "")}:`;

/** @returns {Record<string, string | null> | null} Null if the browser forbids storage. */
export function readStorage() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(
      keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]),
    );
  } catch {
    return null;
  }
}

/** @param {import("./main.js").Send} send */
export function watchStorage(send) {
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    send({ type: "stored", key: key.slice(PREFIX.length), value: localStorage.getItem(key) });
  });
}

/**
 * Writes, unless storage no longer holds what Python expects.
 * @param {{ key: string, value: string | null, expect?: string | null }} write
 * @returns {import("./main.js").Message | undefined} What Python should hear, if it did not go through.
 */
export function store({ key, value, expect }) {
  try {
    const held = expect === undefined ? expect : localStorage.getItem(PREFIX + key);
    if (held !== expect) return { type: "stored", key, value: held };
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    return { type: "store-failed", key };
  }
}
