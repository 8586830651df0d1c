/** Every sound is a few synthesised notes, so there is nothing to download. */

import { nextTask } from "./frames.js";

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
  run: [
    ["noise", 2400, 0, 0.06, 0.6],
    ["triangle", 523, 0, 0.2, 0.2],
    ["sine", 784, 0.04, 0.3, 0.14],
  ],
  thud: [
    ["noise", 500, 0.15, 0.1, 0.7],
    ["triangle", 110, 0.15, 0.3, 0.4],
  ],
  ready: [0, 0.25].map((start) => ["sine", 587, start, 0.07, 0.16]),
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
  call: tune([988, 784, 988, 784], 0.18),
  win: tune([523, 659, 784, 1047, 1319], 0.1),
  fanfare: tune([523, 523, 523, 698, 880, 784, 880, 1047], 0.13),
  lose: tune([392, 330, 262], 0.17),
};

/** A sound that can't start within this time is no longer about anything. */
const STALE_MS = 500;

/** @type {AudioContext | undefined} */
let speaker;
/** Each is recorded once: wiring up its notes at every play would hold up the frame.
 * @type {Record<string, Promise<AudioBuffer>>} */
const recordings = {};

function openSpeaker() {
  // A phone call can close the context for good.
  if (!speaker || speaker.state === "closed") speaker = new AudioContext();
  return speaker;
}

/** WebKit lets a page start its sound only just after a tap. */
export function unlockSound() {
  if (window.AudioContext) wakesInTime(openSpeaker());
}

/** @param {string} name */
const recordingOf = (name) => (recordings[name] ??= record(SOUNDS[name], openSpeaker().sampleRate));

/** Each sound in a task of its own, since all of them together would hold up a tap. */
export async function prepareSound() {
  if (!window.AudioContext) return;
  for (const name in SOUNDS) {
    if (name in recordings) continue;
    recordingOf(name);
    await nextTask();
  }
}

/** @param {{ name: string, step: number }} details `step` is in semitones. */
export async function sound({ name, step }) {
  if (!window.AudioContext) return;
  const context = openSpeaker();
  prepareSound();
  if (context.state !== "running" && !(await wakesInTime(context))) return;
  const buffer = await recordingOf(name);
  const source = new AudioBufferSourceNode(context, { buffer, detune: step * 100 });
  source.connect(context.destination);
  source.start();
}

/** A suspended context would keep its sounds, and play them all at once when it woke.
 * @param {AudioContext} context */
async function wakesInTime(context) {
  const asked = performance.now();
  await context.resume().catch(() => {});
  return context.state === "running" && performance.now() - asked < STALE_MS;
}

/** @param {Note[]} notes @param {number} sampleRate */
function record(notes, sampleRate) {
  const seconds = Math.max(...notes.map(([, , start, length]) => start + length));
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  for (const [wave, frequency, start, length, volume] of notes) {
    const gain = new GainNode(studio);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
    const source =
      wave === "noise" ? noise(studio) : new OscillatorNode(studio, { type: wave, frequency });
    const tone =
      wave === "noise"
        ? source.connect(new BiquadFilterNode(studio, { type: "bandpass", frequency }))
        : source;
    tone.connect(gain).connect(studio.destination);
    source.start(start);
    source.stop(start + length);
  }
  return studio.startRendering();
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {BaseAudioContext} studio */
function noise(studio) {
  if (!hiss) {
    hiss = studio.createBuffer(1, studio.sampleRate / 10, studio.sampleRate);
    hiss.getChannelData(0).forEach((_, at, samples) => {
      samples[at] = Math.random() * 2 - 1;
    });
  }
  return new AudioBufferSourceNode(studio, { buffer: hiss });
}
