// Starts Python: from a snapshot of its memory when an earlier visit left one.
import { load } from "./download.js";
import { HOME, keep, recall } from "./store.js";

/** @typedef {import("./store.js").Bytes} Bytes */
/** @typedef {{ wasm: Bytes, stdlib: Bytes, game: Bytes }} Files */
/** @typedef {(options: object) => Promise<Pyodide>} LoadPyodide */

const stamp = document.querySelector("meta[name=speed-build]");
export const BUILD_ID = stamp?.getAttribute("content");
export const SNAPSHOT = `snapshot?${BUILD_ID}`;
// Memory is laid out to suit the browser's features, so a snapshot is good for one browser only.
const SNAPSHOT_TYPE = `application/octet-stream; for=${encodeURIComponent(navigator.userAgent)}`;

export async function recallSnapshot() {
  const kept = await recall(SNAPSHOT);
  return kept?.type === SNAPSHOT_TYPE ? kept.bytes : undefined;
}

/** @param {LoadPyodide} loadPyodide @param {Files} files @param {Bytes} [snapshot] */
export async function startPython(loadPyodide, files, snapshot) {
  if (snapshot) {
    try {
      return await start(loadPyodide, files, { _loadSnapshot: snapshot });
    } catch {
      // Snapshots are a private part of Pyodide. A plain start works, and leaves a new one.
    }
  }
  const python = await start(loadPyodide, files, { _makeSnapshot: true });
  save(python.pyodide).catch(() => {});
  return python;
}

/** Copies the memory at once, before the game has any state. @param {Pyodide} pyodide */
const save = async (pyodide) => keep(SNAPSHOT, pyodide.makeMemorySnapshot(), SNAPSHOT_TYPE);

/** @param {LoadPyodide} loadPyodide @param {Files} files @param {object} options */
async function start(loadPyodide, { wasm, stdlib, game }, options) {
  // Pyodide insists on fetching two files itself, shows no progress, and hangs if that fails.
  // So while it starts, fetch answers for those two with the bytes that we already have.
  const { fetch } = globalThis;
  const ours = { [`${HOME}pyodide.asm.wasm`]: wasm, [`${HOME}python_stdlib.zip`]: stdlib };
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url, init) =>
    `${url}` in ours ? new Response(ours[`${url}`], { headers }) : fetch(url, init);
  const pyodide = await loadPyodide({
    ...options,
    indexURL: HOME.href,
    lockFileContents: BUILD.lock,
    env: { PYTHONPATH: "/lib/game.zip" },
    fsInit: (/** @type {Pyodide["FS"]} */ fs) => fs.writeFile("/lib/game.zip", game),
  }).finally(() => {
    globalThis.fetch = fetch;
  });
  // Freezing spares the collector from walking every module in the middle of a deal.
  const send = pyodide.runPython("import gc, speed.bridge; gc.freeze(); speed.bridge.send");
  return { pyodide, send };
}

/** Returns a function that installs a pack by its wheel's name. @param {Pyodide} pyodide */
export function packInstaller(pyodide) {
  const installed = new Set();
  return async (/** @type {string} */ name) => {
    if (installed.has(name)) return;
    if (!Object.hasOwn(BUILD.wheels, name)) throw new Error(`This site has no pack ${name}`);
    const paths = [BUILD.rest, BUILD.micropip, BUILD.wheels[name]];
    const [rest, micropip, wheel] = await Promise.all(paths.map((path) => load(path)));
    pyodide.FS.writeFile("/lib/rest.zip", rest);
    pyodide.FS.writeFile(`/tmp/${name}`, wheel);
    pyodide.runPython(
      "import sys; '/lib/rest.zip' in sys.path or sys.path.append('/lib/rest.zip')",
    );
    pyodide.runPython("import pack_loader");
    pyodide.unpackArchive(micropip, "wheel");
    await pyodide.runPythonAsync(`await pack_loader.install(${JSON.stringify(`/tmp/${name}`)})`);
    installed.add(name);
  };
}
