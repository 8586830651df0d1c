/** Chromium forgets a drawing that no screen shows, and a tap would wait while it read it again. */

/** @type {Map<string, HTMLImageElement>} */
const held = new Map();

/** Keeps hold of each drawing once a style has loaded it. */
export function holdArt() {
  new PerformanceObserver((list) => {
    const loads = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
    for (const { name, initiatorType } of loads)
      if (initiatorType === "css" && name.endsWith(".svg"))
        held.set(name, Object.assign(new Image(), { src: name }));
  }).observe({ type: "resource", buffered: true });
}
