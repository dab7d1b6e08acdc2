// Short sounds, made on the spot. Each goes with something that is also shown.

import { recall, remember } from "./storage.js";

/** Notes as [hertz, start, length] in seconds. Under 200 Hz a note is a thump: it falls in pitch. */
const SOUNDS = {
  tap: [[660, 0, 0.05]],
  merge: [
    [523, 0, 0.06],
    [784, 0.05, 0.09],
  ],
  deal: [[880, 0, 0.09]],
  slap: [
    [190, 0, 0.16],
    [120, 0, 0.22],
  ],
  drums: [0, 0.08, 0.16, 0.24, 0.4].map((start) => [150, start, 0.12]),
  tick: [[1200, 0, 0.04]],
  right: [
    [523, 0, 0.12],
    [659, 0.09, 0.12],
    [784, 0.18, 0.25],
  ],
  wrong: [
    [294, 0, 0.16],
    [233, 0.15, 0.3],
  ],
  pass: [
    [440, 0, 0.12],
    [392, 0.12, 0.18],
  ],
  over: [
    [523, 0, 0.14],
    [659, 0.13, 0.14],
    [784, 0.26, 0.14],
    [1047, 0.39, 0.5],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted") !== null;

/** @param {boolean} muted */
export const setMuted = (muted) => remember("muted", muted ? "yes" : null);

// Browsers let sound start only from a gesture, and phones suspend it again when they lock.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (isMuted()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** @param {Sound} sound */
export function play(sound) {
  if (isMuted() || audio?.state !== "running") return;
  for (const [hertz, after, length] of SOUNDS[sound]) {
    const start = audio.currentTime + after;
    const thump = hertz < 200;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio);
    if (thump) tone.frequency.exponentialRampToValueAtTime(40, start + length);
    volume.gain.setValueAtTime(thump ? 0.5 : 0.15, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
