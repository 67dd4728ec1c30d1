// @ts-check
// The turn timer. It starts again with each entry, and with a tap.

import { useEffect, useState } from "./hooks.js";
import { html, icon, select } from "./parts.js";
import { act } from "./runner.js";
import { view } from "./state.js";
import { allowSound, playTune } from "./tunes.js";

const LENGTHS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600]; // seconds
const ALARM = [1568, 140, 1047, 140, 1568, 140, 1047, 260];

/** @param {number} seconds */
const clock = (seconds) => new Date(1000 * seconds).toISOString().slice(14, 19).replace(/^0/, "");

export function timerChoice() {
  const { timing, timer } = view.settings;
  /** @type {[string, string][]} */
  const choices = LENGTHS.map((seconds) => [String(seconds), clock(seconds)]);
  return select("Turn timer", [["", "Off"], ...choices], timing ? String(timer) : "", (value) => {
    if (value) void act("phone.set", "timer", Number(value));
    allowSound();
    void act("phone.set", "timing", Boolean(value));
  });
}

/** @param {{ turn: number }} props */
export function Timer({ turn }) {
  const { timer } = view.settings;
  const [taps, setTaps] = useState(0);
  const [left, setLeft] = useState(timer);
  useEffect(() => {
    const end = Date.now() + 1000 * timer;
    const look = () => {
      const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      setLeft(seconds);
      if (seconds) return;
      clearInterval(interval);
      playTune(ALARM);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(300);
    };
    const interval = setInterval(look, 250);
    look();
    return () => clearInterval(interval);
  }, [turn, taps, timer]);
  return html`
    <button class="timer ${left ? "" : "up"}" onClick=${() => setTaps(taps + 1)}>
      ${icon("timer")}<span class="unseen">Restart the timer: </span>${left ? clock(left) : "Time!"}
    </button>`;
}
