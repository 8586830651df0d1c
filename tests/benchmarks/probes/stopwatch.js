// Times the game from outside, from the end of a count to the result card.
(() => {
  const log = { calls: [], inputs: [], gaps: [], idle: 0 };
  const playing = () => document.body?.dataset.screen === "playing";
  window.stopwatch = { log };

  // The shim calls Python between stringifying a message and parsing the reply.
  const { parse, stringify } = JSON;
  let call;
  JSON.stringify = (value, ...rest) => {
    const text = stringify(value, ...rest);
    if (value?.wall && playing()) call = { type: value.type, began: performance.now() };
    return text;
  };
  JSON.parse = (text, ...rest) => {
    if (!call) return parse(text, ...rest);
    log.calls.push(performance.now() - call.began);
    const reply = parse(text);
    if (call.type === "tick" && !Object.keys(reply.patch).length && !reply.effects.length) log.idle++;
    call = undefined;
    return reply;
  };

  // A message posted from a frame's callback arrives once that frame has been painted.
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data }) => log.inputs.push(performance.now() - data);
  const waiting = [];
  addEventListener("pointerup", (event) => playing() && waiting.push(event.timeStamp), true);

  let last;
  requestAnimationFrame(function frame(time) {
    if (last) log.gaps.push(time - last);
    last = playing() ? time : undefined;
    for (const lifted of waiting.splice(0)) painted.port2.postMessage(lifted);
    requestAnimationFrame(frame);
  });
})();
