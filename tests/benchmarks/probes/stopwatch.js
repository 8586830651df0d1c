// Times any build of the game from outside, from the end of a count to the result card.
(() => {
  const fresh = () => ({
    touches: [], // From a finger landing on a card to the painted frame in which the card has gone.
    answers: [], // To the painted frame in which that card has answered in any way.
    plays: [], // Python's time over the same stretch, less its ticks.
    handlers: [], // All of the page's listeners for that finger's landing and lifting.
    lifts: [], // From any lifted finger to the next painted frame.
    gaps: [], // Between frames.
    calls: [], // Each call of Python.
    results: [], // From the call that ends the deal to the painted result card.
  });
  let log = fresh();
  let idle = 0;
  const screen = () => document.body?.dataset.screen;
  const playing = () => screen() === "playing";

  function take() {
    const perDeal = (count) => (log.calls.length ? [count] : []);
    const taken = { ...log, counts: perDeal(log.calls.length), idle: perDeal(idle) };
    [log, idle] = [fresh(), 0];
    return taken;
  }
  window.stopwatch = { take };

  let touch;
  let lastCall;
  const timed = (send) => (message) => {
    if (!playing()) return send(message);
    lastCall = performance.now();
    const reply = send(message);
    const took = performance.now() - lastCall;
    log.calls.push(took);
    if (JSON.parse(message).type !== "tick") {
      if (touch) touch.python += took;
    } else if (reply.includes('"patch":{}') && reply.includes('"effects":[]')) idle++;
    return reply;
  };

  // Every build reaches Python by `pyimport("speed.bridge").send`.
  let load;
  const loadTimed = async (options) => {
    const pyodide = await load(options);
    const pyimport = (name) => {
      const module = pyodide.pyimport(name);
      return name === "speed.bridge" ? { send: timed(module.send) } : module;
    };
    return Object.create(pyodide, { pyimport: { value: pyimport } });
  };
  Object.defineProperty(window, "loadPyodide", {
    set: (real) => (load = real),
    get: () => (typeof load === "function" ? loadTimed : load),
  });

  // A message posted from a frame's callback arrives once that frame has been painted. A timer
  // would not do: Chromium holds them back while a finger is down.
  const painted = new MessageChannel();
  // One message serves all that a frame shows, since the next frame may come between two.
  const unpainted = [];
  painted.port1.onmessage = () => {
    for (const [kind, since] of unpainted.shift()) log[kind].push(performance.now() - since);
  };

  // A play that takes a second tap, to choose its pile, is not timed.
  const landed = ({ target, timeStamp }) => {
    const slot = playing() && target.closest('[data-zone="hand"]');
    touch = slot ? { slot, card: slot.dataset.card, timeStamp, python: 0, handler: 0 } : undefined;
  };
  const lifts = [];
  addEventListener("pointerdown", landed, true);
  addEventListener("pointerup", (event) => playing() && lifts.push(event.timeStamp), true);

  // The first of these listens before the page's own listeners do, and the second after them.
  const FINGER_EVENTS = ["pointerdown", "pointerup"];
  let began;
  const begin = () => (began = performance.now());
  const end = () => touch && (touch.handler += performance.now() - began);
  for (const type of FINGER_EVENTS) addEventListener(type, begin, true);

  let last;
  let running = false;
  function frame(time) {
    const shows = [];
    const whenPainted = (kind, since) => shows.push([kind, since]);
    if (last) log.gaps.push(time - last);
    if (last && screen() === "result") whenPainted("results", lastCall);
    last = playing() ? time : undefined;
    for (const lifted of lifts.splice(0)) whenPainted("lifts", lifted);
    const gone = touch && touch.slot.dataset.card !== touch.card;
    if (touch && !touch.answered && playing() && (gone || "pressed" in touch.slot.dataset)) {
      whenPainted("answers", touch.timeStamp);
      touch.answered = true;
    }
    // The last card's frame is the result card's.
    if (gone && playing()) {
      whenPainted("touches", touch.timeStamp);
      if (touch.python) log.plays.push(touch.python);
      if (touch.python) log.handlers.push(touch.handler);
      touch = undefined;
    }
    if (shows.length) {
      unpainted.push(shows);
      painted.port2.postMessage(null);
    }
    running = playing();
    if (running) requestAnimationFrame(frame);
  }

  // Only in play, so that a page that waits its turn costs the others nothing.
  function follow() {
    if (running || !playing()) return;
    [running, touch] = [true, undefined];
    for (const type of FINGER_EVENTS) addEventListener(type, end);
    requestAnimationFrame(frame);
  }
  new MutationObserver(follow).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  addEventListener("load", follow);
})();
