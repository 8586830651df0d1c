/** Makes the clicks that a browser withholds: when another finger is down, or this one slid. */

import { offset } from "./drags.js";

const CONTROLS = "[data-go], [data-press], [data-back], [data-opens], label, summary, form button";
/** Every browser still clicks after a slide of this many pixels. */
const STILL = 8;
/** A finger that stays this long was resting. */
const REST_MS = 1000;

export function clickForFingers() {
  /** @type {Map<number, { down: PointerEvent, crowded: boolean }>} */
  const fingers = new Map();
  let clicked = false;

  addEventListener("pointerdown", (down) => {
    if (down.pointerType !== "touch") return;
    if (down.isPrimary) fingers.clear();
    for (const other of fingers.values()) other.crowded = true;
    fingers.set(down.pointerId, { down, crowded: fingers.size > 0 });
  });

  addEventListener("pointerup", (up) => {
    const finger = fingers.get(up.pointerId);
    fingers.delete(up.pointerId);
    if (!finger || up.timeStamp - finger.down.timeStamp > REST_MS) return;
    if (!finger.crowded && Math.hypot(...offset(finger.down, up)) <= STILL) return;
    const { clientX, clientY } = up;
    const control = /** @type {Element} */ (finger.down.target).closest(CONTROLS);
    if (!control?.contains(document.elementFromPoint(clientX, clientY))) return;
    clicked = true;
    const details = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    if (!control.matches(":disabled")) control.dispatchEvent(new MouseEvent("click", details));
  });

  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));

  // A press on a shield would take the focus from the screen that has just come.
  addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).matches(".shield")) event.preventDefault();
  });

  // Or else some browsers would click as well.
  addEventListener("touchend", (event) => {
    if (clicked && event.cancelable) event.preventDefault();
    clicked = false;
  });
}
