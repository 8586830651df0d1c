/** Keeps form controls in step with Python, and out of an input method's way while it composes. */

/** What Python last gave each control. @type {WeakMap<HTMLInputElement, string>} */
const given = new WeakMap();
/** @type {EventTarget | null} */
let composing = null;

/** Writing to a field would commit the spelling of a word that is still being composed.
 * @param {HTMLInputElement} control */
export function showValue(control, value = given.get(control) ?? "") {
  given.set(control, value);
  if (control !== composing && control.value !== value) control.value = value;
}

/** Safari ends a composition before it reports the key that did so, and marks that key 229.
 * @param {KeyboardEvent} event */
export const isForInputMethod = (event) => event.isComposing || event.keyCode === 229;

/** @param {Send} send */
export function listenToFields(send) {
  /** @param {Event} event */
  function report({ target }) {
    const control = /** @type {HTMLInputElement} */ (target);
    const { dataset, type, checked, value } = control;
    if (!dataset.change) return;
    if (type === "file") return sendFile(control, dataset.change, send);
    send({ type: "press", action: dataset.change, value: type === "checkbox" ? checked : value });
    // Python may have kept less than was typed, and so have had no change to send.
    if (type === "text") showValue(control);
  }

  addEventListener("input", report);
  addEventListener("compositionstart", ({ target }) => {
    composing = target;
  });
  addEventListener("compositionend", (event) => {
    composing = null;
    if (event.target instanceof HTMLInputElement) report(event);
  });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement && target.readOnly) target.select();
  });
  // Python empties these boxes anyway, and laying out a long save in one would take seconds.
  addEventListener("paste", (event) => {
    const { target: box, clipboardData } = event;
    // A link from an iPhone's share sheet has no plain text, and is left to the browser.
    const value = clipboardData?.getData("text/plain");
    if (!(value && box instanceof HTMLTextAreaElement && box.dataset.change)) return;
    event.preventDefault();
    send({ type: "press", action: box.dataset.change, value });
  });
  // The player's own Copy needs no permission.
  addEventListener("copy", (event) => {
    const { whole } = /** @type {HTMLElement} */ (document.activeElement).dataset;
    if (!whole) return;
    event.clipboardData?.setData("text/plain", whole);
    event.preventDefault();
  });
}

/** Reads one byte past the limit, so that Python can refuse a huge file at once.
 * @param {HTMLInputElement} input @param {string} action @param {Send} send */
function sendFile(input, action, send) {
  const file = input.files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => {
    const base64 = reader.error ? null : (String(reader.result).split(",")[1] ?? "");
    input.value = "";
    send({ type: "file", action, base64 });
  };
  reader.readAsDataURL(file.slice(0, Number(input.dataset.limit) + 1));
}
