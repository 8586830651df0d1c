// Times any page from outside: how long an action waits for its frame, and how long the page freezes.
(() => {
  const fresh = () => ({
    answer: 0, // The longest from a lifted finger, a key or a link to the end of the next frame.
    freeze: 0, // The longest frame, with the tasks that held it up. Under 50 ms is not reported.
    acted: 0, // When the last such action was.
    actions: [], // Each `data-press` and `data-change` that was used, after its screen's id.
  });
  let log = fresh();

  const noteFreezes = (frames) => {
    log.freeze = Math.max(log.freeze, ...frames.map(({ duration }) => duration));
  };
  const frames = new PerformanceObserver((list) => noteFreezes(list.getEntries()));
  frames.observe({ type: "long-animation-frame", buffered: true });

  // A message posted from a frame's callback arrives once that frame has been painted.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );

  async function heard({ type, target, timeStamp }) {
    const { press, change } = target.closest?.("[data-press], [data-change]")?.dataset ?? {};
    const action = { click: press, input: change, paste: change }[type];
    if (action) log.actions.push([target.closest("main > *").id, action]);
    log.acted = timeStamp;
    const took = (await painted()) - timeStamp;
    log.answer = Math.max(log.answer, took);
  }
  for (const type of ["pointerup", "click", "keydown", "input", "paste", "popstate"])
    addEventListener(type, heard, true);

  window.waits = {
    take() {
      noteFreezes(frames.takeRecords());
      const taken = log;
      log = fresh();
      return taken;
    },

    /** The time at which the page first has such an element. */
    until: (selector) =>
      new Promise((resolve) => {
        const watch = new MutationObserver(check);
        function check() {
          if (!document.querySelector(selector)) return;
          watch.disconnect();
          resolve(performance.now());
        }
        watch.observe(document, { subtree: true, attributes: true });
        check();
      }),
  };
  waits.ready = waits.until("body[data-ready]");
})();
