// Starts Python: from a snapshot of its memory when an earlier visit left one.
import { keepSnapshot, restoring } from "./snapshot.js";
import { HOME } from "./store.js";

/** @typedef {import("./store.js").Bytes} Bytes */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */
/** @typedef {{ wasm: Promise<WebAssembly.Module>, stdlib: Bytes, game: Bytes }} Files */

/** @param {Files} files @param {Snapshot} [snapshot] */
export async function startPython(files, snapshot) {
  const restored = snapshot && (await start(files, snapshot).catch(() => null));
  if (restored) return restored;
  const python = await start(files);
  // Freezing spares the collector from walking every module in the middle of a deal.
  python.pyodide.pyimport("gc").freeze();
  keepSnapshot(python.pyodide);
  return python;
}

/** @param {Files} files @param {Snapshot} [snapshot] */
async function start({ wasm, stdlib, game }, snapshot) {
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
      const made = wasm.then((module) => link(module, imports ?? {}, snapshot));
      made.catch(reject);
      return made;
    };
    loadPyodide({
      ...(snapshot ? { _loadSnapshot: snapshot.statics } : { _makeSnapshot: true }),
      indexURL: HOME.href,
      lockFileContents: BUILD.lock,
      env: { PYTHONPATH: "/lib/game.zip" },
      fsInit: (/** @type {Pyodide["FS"]} */ fs) => fs.writeFile("/lib/game.zip", game),
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
  return { pyodide, send: pyodide.pyimport("speed.bridge").send };
}

/** @param {WebAssembly.Module} module @param {WebAssembly.Imports} imports @param {Snapshot} [snapshot] */
async function link(module, imports, snapshot) {
  // Only compiled packages call WebGL, and the build has taken those functions out.
  const none = new WebAssembly.Global({ value: "i32", mutable: true });
  const functions = new Proxy(imports["GOT.func"], {
    get: (all, /** @type {string} */ name) => (name.startsWith("emscripten_gl") ? none : all[name]),
  });
  const instance = await WebAssembly.instantiate(module, { ...imports, "GOT.func": functions });
  if (!snapshot) return { module, instance };
  const memory = /** @type {WebAssembly.Memory} */ (imports.env.memory);
  return { module, instance: { exports: restoring(snapshot, instance.exports, memory) } };
}
