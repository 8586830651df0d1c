/** Every sound is a few synthesised notes, so there is nothing to download. */

/** @typedef {[wave: OscillatorType | "noise", hertz: number, start: number, length: number, volume: number]} Note */

/** @type {(pitches: number[], gap: number) => Note[]} */
const tune = (pitches, gap) =>
  pitches.map((hertz, index) => ["triangle", hertz, index * gap, gap * 3, 0.2]);

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  play: [
    ["noise", 2400, 0, 0.06, 0.6],
    ["triangle", 523, 0, 0.14, 0.16],
  ],
  rival: [["noise", 1100, 0, 0.08, 0.6]],
  turn: [
    ["noise", 3200, 0, 0.07, 0.4],
    ["noise", 1800, 0.06, 0.09, 0.5],
  ],
  shuffle: [0, 1, 2, 3, 4, 5, 6].map((n) => ["noise", 2000 + 250 * n, n * 0.045, 0.04, 0.35]),
  bounce: [
    ["sine", 330, 0, 0.08, 0.25],
    ["sine", 262, 0.07, 0.12, 0.25],
  ],
  misplay: [
    ["square", 131, 0, 0.12, 0.1],
    ["square", 104, 0.11, 0.25, 0.1],
  ],
  beat: [["triangle", 440, 0, 0.16, 0.2]],
  go: [["triangle", 880, 0, 0.35, 0.22]],
  win: tune([523, 659, 784, 1047, 1319], 0.1),
  lose: tune([392, 330, 262], 0.17),
};

/** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
let audio;

/** @param {{ name: string, step: number }} details `step` is in semitones. */
export function sound({ name, step }) {
  if (!window.AudioContext) return;
  audio ??= openAudio();
  const { context, noise } = audio;
  if (context.state !== "running") context.resume().catch(() => {});
  for (const [wave, hertz, start, length, volume] of SOUNDS[name] ?? []) {
    const [frequency, at] = [hertz * 2 ** (step / 12), context.currentTime + start];
    const gain = new GainNode(context);
    gain.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: wave, frequency });
    const tone =
      wave === "noise"
        ? source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
        : source;
    tone.connect(gain).connect(context.destination);
    source.start(at);
    source.stop(at + length);
  }
}

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}
