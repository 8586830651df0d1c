// Gets the site's files: from the cache if they are there, and checked either way.
import { digest, keep, recall } from "./store.js";

const STALL_MS = 20_000;

/** A failure that loading.html has a message for. @param {string} cause */
export const failure = (cause, detail = "") => new Error(detail, { cause });

/** What to put in the cache once the game is up. @type {Parameters<typeof keep>[]} */
export const toKeep = [];

/** @typedef {(bytes: number) => void} Progress hears how many have arrived so far */

/** @param {string} path @param {Progress} [progress] */
export const load = async (path, progress) =>
  (await recall(path))?.bytes ?? download(path, progress);

/** @param {string} path @param {Progress} [progress] */
export async function download(path, progress = () => {}) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const { bytes, type } = await receive(path, cache, progress);
    // A page on plain HTTP has no way to take a digest.
    if (crypto.subtle && !path.includes(await digest(bytes))) continue;
    toKeep.push([path, bytes, type]);
    return bytes;
  }
  throw failure("damaged", path);
}

/**
 * Gives up only when nothing at all arrives for a while, so a slow download is safe.
 * @param {string} path @param {RequestCache} cache @param {Progress} progress
 */
async function receive(path, cache, progress) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const response = await fetch(path, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw failure("missing", `${path}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let length = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      chunks.push({ chunk: read.value, at: length });
      length += read.value.length;
      progress(length);
    }
    const bytes = new Uint8Array(length);
    for (const { chunk, at } of chunks) bytes.set(chunk, at);
    return { bytes, type: response.headers.get("Content-Type") };
  } catch (error) {
    if (stall.signal.aborted) throw failure("stalled", path);
    throw error instanceof TypeError ? failure("network", path) : error;
  } finally {
    clearTimeout(timer);
  }
}
