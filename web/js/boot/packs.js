// Installs a rival pack when one of its guests is first chosen.
import { load } from "./download.js";

/** Installs that are done or under way, by wheel. @type {Map<string, Promise<void>>} */
const installs = new Map();

/** @param {Pyodide} pyodide @param {string} name a wheel's file name */
export function installPack(pyodide, name) {
  const done = installs.get(name) ?? install(pyodide, name);
  installs.set(name, done);
  done.catch(() => installs.delete(name));
  return done;
}

/** @param {Pyodide} pyodide @param {string} name */
async function install(pyodide, name) {
  const paths = [BUILD.rest, BUILD.micropip, BUILD.wheels[name]];
  const [rest, micropip, wheel] = await Promise.all(paths.map((path) => load(path)));
  pyodide.FS.writeFile("/lib/rest.zip", rest);
  pyodide.FS.writeFile("/lib/micropip.whl", micropip);
  pyodide.FS.writeFile(`/tmp/${name}`, wheel);
  pyodide.runPython("import sys; sys.path.append('/lib/rest.zip'); import pack_loader");
  await pyodide.runPythonAsync(`await pack_loader.install(${JSON.stringify(`/tmp/${name}`)})`);
}
