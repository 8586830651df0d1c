/** Forwards buttons, form controls, keys and the tab's own events. */

import { isForInputMethod, listenToFields } from "./fields.js";
import { applyPatch, find } from "./patch.js";

/** @param {Send} send */
export function listenToControls(send) {
  addEventListener("click", (event) => {
    const { target, detail, clientX, clientY } = event;
    const selector = "[data-go], [data-press], [data-back], [data-opens], [data-reload]";
    const button = target instanceof Element && target.closest(selector);
    if (!(button instanceof HTMLElement)) return;
    if (button instanceof HTMLAnchorElement) event.preventDefault();
    const { go, press, value = null, opens, reload } = button.dataset;
    const spot = detail ? [clientX, clientY] : null;
    const to = go ?? opens;
    if (opens) applyPatch(find(`#${opens}`), { open: true });
    if (reload !== undefined) location.reload();
    else if (press) send({ type: "press", action: press, value, spot });
    else send(to ? { type: "go", to, spot } : { type: "back", spot });
  });

  // Esc closes a dialog without asking Python, and so does the dialog's own form.
  for (const dialog of document.querySelectorAll("dialog"))
    dialog.addEventListener("close", () => dialog.open || send({ type: "closed" }));
  addEventListener("blur", () => send({ type: "blur" }));
  addEventListener("pagehide", () => send({ type: "hide" }));
  document.addEventListener("visibilitychange", () => {
    send({ type: document.hidden || document.visibilityState === "hidden" ? "hide" : "tick" });
  });
  listenToFields(send);
  listenToKeys(send);
}

/** @param {Send} send */
function listenToKeys(send) {
  const claimed = new Set();
  addEventListener("keydown", (event) => {
    const { code, key, target, timeStamp: acted } = event;
    const inField = target instanceof Element && target.matches("input[type=text], textarea");
    const typing = inField && (key !== "Escape" || isForInputMethod(event));
    const sliding =
      target instanceof Element && target.matches("[type=range]") && code.startsWith("Arrow");
    if (typing || sliding || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    // With no button to press, it would scroll the page round a frame.
    if (code === "Space" && target === find("#board")) event.preventDefault();
    // A held key acts once, and a held Enter must not press whichever button comes next.
    if (!event.repeat) claimed[send({ type: "key", code, key, acted }) ? "add" : "delete"](code);
    if (claimed.has(code) || (event.repeat && key === "Enter")) event.preventDefault();
  });

  const { keyboard } =
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap().then(
    (keys) => send({ type: "key-labels", keys: Object.fromEntries(keys) }),
    () => {}, // An iframe may not ask; Python also learns the layout from each key pressed.
  );
}
