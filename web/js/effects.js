/** The browser's APIs, as Python asks for them with `page.do(name, ...)`. */

import { cue, fly } from "./motion.js";
import { sound } from "./sound.js";
import { store } from "./storage.js";

/** @typedef {import("./main.js").Message} Message */

/**
 * @param {Awaited<ReturnType<typeof import("./boot/index.js").boot>>} runtime
 * @param {(message: Message) => void} answer
 */
export function effectsFor(runtime, answer) {
  /** @param {{ text: string }} details */
  async function copy({ text }) {
    try {
      await navigator.clipboard.writeText(text);
      answer({ type: "copied", ok: true });
    } catch {
      answer({ type: "copied", ok: false });
    }
  }

  /** @type {Record<string, (details: any) => unknown>} */
  const effects = {
    copy,
    cue,
    fly,
    sound,
    focus: ({ on }) => document.querySelector(on)?.focus(),
    vibrate: ({ pattern }) =>
      navigator.userActivation?.hasBeenActive && navigator.vibrate?.(pattern),
    persist: () => navigator.storage?.persist?.().catch(() => {}),
    store(write) {
      const refusal = store(write);
      if (refusal) answer(refusal);
    },
    download({ name, text }) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    async share({ text }) {
      try {
        await navigator.share({ text });
      } catch (error) {
        const cancelled = error instanceof DOMException && error.name === "AbortError";
        if (!cancelled) copy({ text });
      }
    },
    "forget-link": () =>
      location.hash && history.replaceState(null, "", location.href.split("#")[0]),
    // An iframe shares its host's history, which is not ours to add to.
    "catch-back": () => window === top && history.pushState(null, ""),
    "take-update": () => runtime.takeUpdate(),
    "install-pack": ({ wheel }) =>
      runtime.installPack(wheel).then(
        () => answer({ type: "pack", wheel, error: null }),
        (error) => answer({ type: "pack", wheel, error: String(error) }),
      ),
  };
  // Being async, one that a browser refuses is logged, and stops neither the game nor the rest.
  return async (/** @type {{ do: string }} */ effect) => effects[effect.do]?.(effect);
}
