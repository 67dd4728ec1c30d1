// @ts-check
// The device's chimes.

import { Buzzer } from "./sound.js";
import { view } from "./state.js";

const buzzer = new Buzzer();
/** Told for how long the phone is about to make a noise. @type {Set<(ms: number) => void>} */
export const beforeNoise = new Set();
/** @type {number[] | null} */
let played = null;

/** A browser allows sound only from a tap. That is slow, so it is left until a sound is likely. */
export const allowSound = () => buzzer.wake();

/** @param {number[]} tune hertz, milliseconds, hertz, milliseconds… */
export function playTune(tune) {
  if (!tune.length || !view.settings.sound || (tune === played && tune === view.tune)) return;
  played = tune;
  if (navigator.userActivation?.hasBeenActive ?? true) allowSound();
  let ms = 0;
  for (let note = 0; note < tune.length; note += 2) {
    buzzer.play(tune[note], ms / 1000);
    ms += tune[note + 1];
  }
  buzzer.play(0, ms / 1000);
  for (const tell of beforeNoise) tell(ms);
}
