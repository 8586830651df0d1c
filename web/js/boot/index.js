// Brings up Python behind a progress bar, or says why it could not.
import { failure, load } from "./download.js";
import { keepOffline } from "./offline.js";
import { packInstaller, recallSnapshot, SNAPSHOT, startPython } from "./python.js";
import { HOME, openCache } from "./store.js";

/**
 * @typedef {object} Runtime
 * @property {(json: string) => string} send the one door to Python
 * @property {(wheel: string) => Promise<void>} installPack
 * @property {object[]} guests the rivals of the site's packs
 * @property {() => void} takeUpdate reloads into the new version, if one is ready
 */

// How long the small files and Python's own start may take, once the big files are here.
const START_MS = 45_000;

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Never settles if the game cannot start: the page then shows the cause.
 * @param {import("./offline.js").Notify} notify
 * @returns {Promise<Runtime>}
 */
export async function boot(notify) {
  element("boot-silent").remove();
  try {
    if (location.protocol === "file:") throw failure("file", "");
    if (typeof WebAssembly !== "object") throw failure("wasm", "");
    const { pyodide, send } = await start();
    element("boot-progress").hidden = true;
    const takeUpdate = keepOffline(notify);
    return { send, installPack: packInstaller(pyodide), guests: BUILD.guests, takeUpdate };
  } catch (error) {
    showFailure(error instanceof Error ? error : new Error(String(error)));
    return new Promise(() => {});
  }
}

async function start() {
  const big = [BUILD.wasm, BUILD.stdlib, BUILD.game];
  const arrived = big.map(() => 0);
  const bar = /** @type {HTMLProgressElement} */ (element("boot-bar"));
  // The last tenth stands for starting Python.
  bar.max = big.reduce((sum, file) => sum + file.size, 0) / 0.9;
  const downloads = Promise.all(
    big.map(({ path }, index) =>
      load(path, (bytes) => {
        arrived[index] = bytes;
        bar.value = arrived.reduce((sum, part) => sum + part);
      }),
    ),
  );
  const scripts = Promise.all([BUILD.loader, BUILD.glue].map(script));
  const python = Promise.all([downloads, scripts, recallSnapshot()]).then(
    ([[wasm, stdlib, game], [{ loadPyodide }], snapshot]) =>
      startPython(loadPyodide, { wasm, stdlib, game }, snapshot),
  );
  const watchdog = downloads.then(
    () => new Promise((_, reject) => setTimeout(reject, START_MS, failure("stalled", ""))),
  );
  await Promise.race([Promise.all([python, looks()]), watchdog]);
  return python;
}

/** @param {string} path */
const script = (path) => import(HOME + path).catch(() => Promise.reject(failure("missing", path)));

/** Loads the styles, fonts and pictures of the table, so that none pops in during a deal. */
async function looks() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.href = BUILD.styles;
  const images = BUILD.images.map((src) => Object.assign(new Image(), { src }));
  element("boot-art").append(...images);
  await Promise.all([document.head.appendChild(link), ...images].map(loaded));
  await Promise.allSettled(Array.from(document.fonts, (font) => font.load()));
}

/** @param {HTMLLinkElement | HTMLImageElement} file */
const loaded = (file) =>
  new Promise((resolve, reject) => {
    file.onload = resolve;
    file.onerror = () => reject(failure("missing", "src" in file ? file.src : file.href));
  });

/** @param {Error} error */
function showFailure(error) {
  const panel = element("boot-failure");
  const cause = typeof error.cause === "string" ? error.cause : "crash";
  element(`boot-cause-${cause}`).hidden = false;
  element("boot-retry").hidden = cause === "file" || cause === "wasm";
  panel.hidden = false;
  Object.assign(document.body.dataset, { screen: "error", bootFailed: "" });
  element("boot-detail").textContent = error.message;
  element("boot-retry").onclick = async () => {
    try {
      await (await openCache()).delete(SNAPSHOT);
      // If this version is what is broken, only a newer one can help.
      (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage("take over");
    } finally {
      location.reload();
    }
  };
  panel.focus();
}
