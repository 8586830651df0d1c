/** The effects of live play. This is all of it that is in the first download. */

import { attach } from "../boot/attach.js";
import { unlockSound } from "../sound.js";

const MEMO = `speed:${new URL(".", location.href).pathname}:table`;
const page = /** @type {{ speedCarrier?: import("./carrier.js").Carrier }} */ (globalThis);

/** What this tab kept of a live table, before a reload. */
export function recallMemo() {
  try {
    return sessionStorage.getItem(MEMO);
  } catch {
    return null;
  }
}

/** @param {Effects["keep-memo"]} effect */
function keepMemo({ memo }) {
  try {
    sessionStorage.removeItem(MEMO); // If the new one does not fit, the old one must not stay.
    if (memo) sessionStorage.setItem(MEMO, memo);
  } catch {
    // A reload then loses the seat, and nothing else.
  }
}

/** @type {Promise<unknown> | undefined} */
let loading;

/** A try that fails is forgotten, so that the next one asks again. */
function loadCarrier() {
  if (page.speedCarrier || !BUILD.live) return;
  const { path: src, integrity } = BUILD.live.script;
  loading ??= attach("script", { src, integrity }).catch(() => {
    loading = undefined;
  });
  return loading;
}

/** @param {(message: Message) => void} answer */
export function liveEffects(answer) {
  /** @type {ReturnType<typeof open> | undefined} */
  let line;
  /** Settles once the line before it has closed. @type {Promise<unknown> | undefined} */
  let hungUp;
  let closing = new AbortController();
  const reportSight = () =>
    answer({ type: "sight", shown: !document.hidden && document.visibilityState !== "hidden" });

  const fail = (/** @type {string} */ cause) => void answer({ type: "line-failed", cause });

  /** @param {string | null} given @param {AbortSignal} signal */
  async function open(given, signal) {
    if (!BUILD.live || !crypto.subtle) return fail("insecure");
    await hungUp;
    await loadCarrier();
    if (!page.speedCarrier) {
      if (signal.aborted) return;
      const again = () => {
        line = open(given, signal);
      };
      addEventListener("online", again, { once: true, signal });
      return fail(navigator.onLine ? "missing" : "offline");
    }
    const { newSecret, openLine } = page.speedCarrier;
    const [secret, fresh] = [given ?? newSecret(), newSecret()];
    return openLine(secret, BUILD.live, {
      heard: (text, how) => answer({ type: "heard", text, ...how }),
      relayed: (up) => answer({ type: "relayed", secret, up, fresh }),
      offline: () => fail("offline"),
    });
  }

  return {
    "keep-memo": keepMemo,
    "prepare-line": loadCarrier,
    /** @param {Effects["open-line"]} effect */
    "open-line"({ secret }) {
      closing = new AbortController();
      line = open(secret, closing.signal);
      // A friend arrives long after the tap, and after a reload there has been none yet.
      unlockSound();
      for (const event of ["click", "keydown"]) addEventListener(event, unlockSound, closing);
      addEventListener("online", () => answer({ type: "online" }), closing);
      document.addEventListener("visibilitychange", reportSight, closing);
      reportSight();
    },
    /** @param {Effects["send-line"]} effect */
    async "send-line"({ text, to }) {
      (await line)?.send(text, to);
    },
    /** @param {Effects["allow-direct"]} effect */
    async "allow-direct"({ tabs }) {
      (await line)?.allowDirect(tabs);
    },
    /** @param {Effects["close-line"]} effect */
    "close-line"({ farewell }) {
      closing.abort();
      hungUp = line?.then((open) => open?.close(farewell));
    },
    /** @param {Effects["draw-code"]} effect */
    "draw-code"({ on, text }) {
      for (const canvas of document.querySelectorAll(on)) page.speedCarrier?.drawCode(canvas, text);
    },
  };
}
