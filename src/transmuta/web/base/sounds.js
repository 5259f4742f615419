/** Quiet sounds, synthesised, so that they cost no download. */

import { settings } from "../kept/settings.js";

const VOLUME = 0.07;

/**
 * Each note is [start in seconds, pitch in hertz, length in seconds].
 * @satisfies {Record<string, number[][]>}
 */
const TUNES = {
  step: [[0, 190, 0.07]],
  dice: [
    [0, 420, 0.03],
    [0.05, 330, 0.03],
    [0.12, 380, 0.04],
  ],
  orb: [
    [0, 880, 0.14],
    [0.06, 1320, 0.2],
  ],
  deposit: [
    [0, 660, 0.12],
    [0.07, 495, 0.22],
  ],
  duel: [
    [0, 147, 0.25],
    [0.02, 1560, 0.12],
  ],
  fall: [
    [0, 220, 0.15],
    [0.12, 147, 0.3],
  ],
  transmute: [
    [0, 523, 0.2],
    [0.08, 659, 0.2],
    [0.16, 784, 0.2],
    [0.24, 1047, 0.4],
  ],
  gate: [
    [0, 196, 0.6],
    [0.12, 294, 0.6],
    [0.24, 392, 0.7],
  ],
  lethal: [
    [0, 110, 0.9],
    [0, 156, 0.9],
  ],
  turn: [
    [0, 587, 0.15],
    [0.11, 784, 0.28],
  ],
  refused: [[0, 160, 0.12]],
  win: [
    [0, 392, 0.3],
    [0.15, 523, 0.3],
    [0.3, 659, 0.3],
    [0.45, 784, 0.9],
  ],
};

/** @typedef {keyof typeof TUNES} Sound */

/** @type {AudioContext | undefined} */
let audio;

// On an iPhone it may also be "interrupted", by a call or a locked screen, and only a tap ends that.
addEventListener("pointerup", () => wake());

function wake() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Sound} name */
export function sound(name) {
  // Browsers refuse, with a warning, to sound before the first gesture.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  // Starting the audio can take longer than a frame, and the picture comes first.
  if (document.hidden) play(name);
  else requestAnimationFrame(() => setTimeout(() => play(name)));
}

/** @param {Sound} name */
function play(name) {
  audio ??= new AudioContext();
  wake();
  for (const [delay, pitch, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    level.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
