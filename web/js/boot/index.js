// Brings up Python behind a progress bar, or says why it could not.
import { download, failure, load } from "./download.js";
import { keepOffline } from "./offline.js";
import { installPack } from "./packs.js";
import { startPython } from "./python.js";
import { recallSnapshot, SNAPSHOT } from "./snapshot.js";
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
    if (location.protocol === "file:") throw failure("file");
    if (typeof WebAssembly !== "object") throw failure("wasm");
    const { pyodide, send, pictures } = await start();
    element("boot-progress").hidden = true;
    const takeUpdate = keepOffline(notify, pictures);
    return { send, installPack: installPack.bind(null, pyodide), guests: BUILD.guests, takeUpdate };
  } catch (error) {
    showFailure(error instanceof Error ? error : new Error(String(error)));
    return new Promise(() => {});
  }
}

async function start() {
  const big = [BUILD.wasm, BUILD.stdlib, BUILD.game];
  const bar = /** @type {HTMLProgressElement} */ (element("boot-bar"));
  // The last tenth stands for starting Python.
  bar.max = big.reduce((sum, file) => sum + file.size, 0) / 0.9;
  const downloads = big.map(({ path }) => {
    let counted = 0;
    return load(path, (bytes) => {
      bar.value += bytes - counted;
      counted = bytes;
    });
  });
  const downloaded = Promise.all(downloads);

  const wasm = downloads[0].then(WebAssembly.compile);
  const script = attach("script", { src: BUILD.script });
  const python = Promise.all([downloads[1], downloads[2], recallSnapshot(), script]).then(
    ([stdlib, game, snapshot]) => startPython({ wasm, stdlib, game }, snapshot),
  );
  const styles = attach("link", { rel: "stylesheet", href: BUILD.styles }).then(() =>
    Promise.allSettled(Array.from(document.fonts, (font) => font.load())),
  );
  // The pictures travel while Python is busy starting, unless the worker has them already.
  const wanted = navigator.serviceWorker?.controller ? [] : BUILD.pictures;
  const fetchPictures = () => Promise.allSettled(wanted.map((path) => download(path)));
  const pictures = downloaded.then(fetchPictures, () => {});
  const watchdog = downloaded.then(
    () => new Promise((_, reject) => setTimeout(reject, START_MS, failure("stalled"))),
  );
  await Promise.race([Promise.all([wasm, python, styles]), watchdog]);
  return { ...(await python), pictures };
}

/** Loads a script or stylesheet. @param {string} tag @param {Record<string, string>} source */
const attach = (tag, source) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(failure("missing", source.src ?? source.href));
    document.head.append(Object.assign(document.createElement(tag), source, { onload, onerror }));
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
  element("boot-retry").onclick = () =>
    Promise.allSettled([forget()]).then(() => location.reload());
  panel.focus();
}

/** What is kept may be what is broken, so Retry starts from the server if that can be reached. */
async function forget() {
  await (await openCache()).delete(SNAPSHOT);
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  if (registration?.scope === HOME.href) await registration.unregister();
}
