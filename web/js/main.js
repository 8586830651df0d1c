/** Connects the page to Python: input goes in, and patches and effects come out. */

import { boot } from "./boot/index.js";
import { effectsFor } from "./effects.js";
import { frameLoop } from "./frames.js";
import { listenToControls } from "./input.js";
import { applyPatch, find } from "./patch.js";
import { listenToPointers } from "./pointers.js";
import { readStorage, watchStorage } from "./storage.js";

/** @typedef {{ type: string, [field: string]: unknown }} Message */
/** @typedef {(message: Message) => boolean} Send Returns whether Python claimed the input. */

/** @type {((message: Message) => boolean) | undefined} */
let exchange;
/** What came before Python was ready: the latest of each type. @type {Map<string, Message>} */
const early = new Map();
const frames = frameLoop((message) => exchange?.(message));

/** @type {Send} */
function send(message) {
  if (exchange) {
    frames.reportFreeze();
    return exchange(message);
  }
  if (message.type === "go") document.body.dataset.waiting = "";
  if (/^(go|layout|.*-ready)$/.test(message.type)) early.set(message.type, message);
  return false;
}

/** Python can report its own errors. This is for when Python itself has died.
 * @param {unknown} error */
function showDeath(error) {
  exchange = () => false;
  frames.wakeAt(null);
  const report = { text: String(error instanceof Error ? error.stack : error) };
  for (const screen of document.querySelectorAll("main > [data-shown]"))
    screen.removeAttribute("data-shown");
  applyPatch(document.body, {
    "data-screen": "error",
    "#stopped": { "data-shown": true, ".report": report },
  });
  find("#stopped .report").focus();
}

/** @param {Awaited<ReturnType<typeof boot>>} runtime */
function connect(runtime) {
  // An effect's answer waits until the rest of its batch has run.
  const run = effectsFor(runtime, (message) => queueMicrotask(() => send(message)));
  exchange = (message) => {
    const date = new Date();
    const clocks = {
      now: Math.floor(performance.now()),
      wall: +date,
      zone: date.getTimezoneOffset(),
    };
    try {
      const reply = JSON.parse(runtime.send(JSON.stringify({ ...clocks, ...message })));
      applyPatch(document.body, reply.patch);
      frames.wakeAt(reply.wake);
      reply.effects.forEach(run);
      return reply.handled;
    } catch (error) {
      showDeath(error);
      throw error;
    }
  };
  send({
    type: "start",
    address: location.href.split("#")[0],
    hash: location.hash,
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    guests: runtime.guests,
    stored: readStorage(),
    early: [...early.values()],
  });
  delete document.body.dataset.waiting;
}

boot(send).then(connect);
listenToControls(send);
listenToPointers(send);
watchStorage(send);
