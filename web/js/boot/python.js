// Starts Python: from a snapshot of its memory when an earlier visit left one.
import { toKeep } from "./download.js";
import { HOME, recall } from "./store.js";

/** @typedef {import("./store.js").Bytes} Bytes */
/** @typedef {{ wasm: Promise<WebAssembly.Module>, stdlib: Bytes, game: Bytes }} Files */

export const BUILD_ID = document.querySelector("meta[name=speed-build]")?.getAttribute("content");
export const SNAPSHOT = `snapshot?${BUILD_ID}`;
// Memory is laid out to suit the browser's features, so a snapshot is good for one browser only.
const SNAPSHOT_TYPE = `application/octet-stream; for=${encodeURIComponent(navigator.userAgent)}`;

export async function recallSnapshot() {
  const kept = await recall(SNAPSHOT);
  return kept?.type === SNAPSHOT_TYPE ? kept.bytes : undefined;
}

/** @param {Files} files @param {Bytes} [snapshot] */
export async function startPython(files, snapshot) {
  // Snapshots are a private part of Pyodide, so nothing is allowed to depend on them.
  const restored = snapshot && (await start(files, { _loadSnapshot: snapshot }).catch(() => null));
  if (restored) return restored;
  const python = await start(files, { _makeSnapshot: true });
  try {
    toKeep.push([SNAPSHOT, python.pyodide.makeMemorySnapshot(), SNAPSHOT_TYPE]);
  } catch {
    // The next visit starts as this one did.
  }
  return python;
}

/** @param {Files} files @param {object} options */
async function start({ wasm, stdlib, game }, options) {
  // Pyodide insists on fetching and compiling for itself, shows no progress, and hangs if either
  // fails. So while it starts, the two calls that it uses hand it what we already have.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const ours = { [`${HOME}pyodide.asm.wasm`]: null, [`${HOME}python_stdlib.zip`]: stdlib };
  globalThis.fetch = async (url, init) =>
    `${url}` in ours ? new Response(ours[`${url}`]) : fetch(url, init);
  /** @type {Pyodide} */
  const pyodide = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = wasm.then((module) => link(module, imports ?? {}));
      made.catch(reject);
      return made;
    };
    loadPyodide({
      ...options,
      indexURL: HOME.href,
      lockFileContents: BUILD.lock,
      env: { PYTHONPATH: "/lib/game.zip" },
      fsInit: (/** @type {Pyodide["FS"]} */ fs) => fs.writeFile("/lib/game.zip", game),
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
  // Freezing spares the collector from walking every module in the middle of a deal.
  const send = pyodide.runPython("import gc, speed.bridge; gc.freeze(); speed.bridge.send");
  return { pyodide, send };
}

/**
 * Leaves out the WebGL functions, which only compiled packages use and are slow to link.
 * @param {WebAssembly.Module} module @param {WebAssembly.Imports} imports
 */
async function link(module, imports) {
  const none = new WebAssembly.Global({ value: "i32", mutable: true });
  const functions = new Proxy(imports["GOT.func"], {
    get: (all, /** @type {string} */ name) => (name.startsWith("emscripten_gl") ? none : all[name]),
  });
  const instance = await WebAssembly.instantiate(module, { ...imports, "GOT.func": functions });
  return { module, instance };
}
