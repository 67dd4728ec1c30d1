// @ts-check
// Twitch's microphone, and the challenge with its line of time.

import { useEffect, useState } from "./hooks.js";
import { Message } from "./pad.js";
import { html, icon, iconButton, once } from "./parts.js";
import { act, hear } from "./runner.js";
import { Microphone } from "./sound.js";
import { redraw } from "./state.js";
import { allowSound, beforeNoise } from "./tunes.js";

const RATE = 8000;
const MIDDLE = 2048; // of the samples' twelve bits
const AROUND_MS = 1000; // played on each side of a mark
const MOST_BLOCKS = 50 * 60 * 30; // half an hour
const HUSH_MS = 250; // after a touch or a tune, both of which the microphone would hear
const WATCH_MS = 1000;
const RESUMES = 2;

/** This hand's sound, in memory alone. @type {{ until: number, samples: Uint16Array }[]} */
let blocks = [];
let [heard, misses, trouble] = [false, 0, ""];

const microphone = new Microphone((/** @type {Uint16Array} */ samples) => {
  heard = true;
  const until = hear(samples);
  if (until < (blocks.at(-1)?.until ?? 0)) blocks = [];
  if (until >= 0) blocks.push({ until, samples });
  if (blocks.length > MOST_BLOCKS) blocks.splice(0, MOST_BLOCKS / 30);
}, (/** @type {Error | undefined} */ error) => {
  if (error || microphone.on) trouble = error ? `The microphone cannot be used: ${error.message}.` : "";
  misses = 0;
  redraw();
});

beforeNoise.add((ms) => microphone.hush(ms + HUSH_MS));
for (const touch of ["pointerdown", "pointerup"]) addEventListener(touch, () => microphone.hush(HUSH_MS), true);

/** A call or an alarm can suspend it without a word. */
async function watch() {
  misses = heard || !microphone.on || document.hidden ? 0 : misses + 1;
  heard = false;
  if (misses > RESUMES) {
    await microphone.toggle();
    trouble = "The microphone was interrupted, and has stopped.";
    redraw();
  } else if (misses) {
    microphone.context?.resume().catch(() => {});
  }
}

/** @param {{ ear: Ear | null }} props */
export function Listening({ ear }) {
  useEffect(() => () => { blocks = []; }, [ear?.hand]);
  useEffect(() => {
    const interval = setInterval(watch, WATCH_MS);
    return () => {
      clearInterval(interval);
      if (microphone.on) void microphone.toggle();
    };
  }, []);
  const hearing = microphone.on && !ear?.deaf;
  const state = hearing ? "Listening" : microphone.on ? "Hearing nothing" : "Not listening";
  const knocks = ear?.knocks ? ` · ${ear.knocks} ${ear.knocks === 1 ? "knock" : "knocks"}` : "";
  return html`
    <section class="ear ${hearing ? "on" : ""}" aria-label="The knock">
      ${icon("microphone")}
      <p role="status"><b>${state}${knocks}</b>
        <small class=${trouble ? "problem" : ""}>${trouble || "Sound stays in memory, and is dropped after the hand."}</small></p>
      <button onClick=${once(() => microphone.toggle().then(allowSound))}>${microphone.on ? "Stop" : "Listen"}</button>
    </section>`;
}

/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBufferSourceNode | undefined} */
let playing;

/** Gives whether there was any sound to play. @param {number} at */
export function playAround(at, around = AROUND_MS) {
  const near = blocks.filter(({ until }) => Math.abs(until - at) <= around);
  const levels = Float32Array.from(near.flatMap(({ samples }) => [...samples]), (sample) => sample / MIDDLE - 1);
  if (!levels.length) return false;
  speaker ??= new AudioContext();
  void speaker.resume();
  const buffer = speaker.createBuffer(1, levels.length, RATE);
  buffer.copyToChannel(levels, 0);
  playing?.stop();
  playing = new AudioBufferSourceNode(speaker, { buffer });
  // A voice is far quieter than a knock.
  playing.connect(new GainNode(speaker, { gain: 4 })).connect(new DynamicsCompressorNode(speaker)).connect(speaker.destination);
  microphone.hush(1000 * buffer.duration + HUSH_MS);
  playing.start();
  return true;
}

/** @param {{ challenge: Challenge }} props */
export function ChallengePanel({ challenge }) {
  const { now, marks, chosen, players } = challenge;
  const [silent, setSilent] = useState(false);
  const along = (/** @type {number} */ ms) => `${100 * ms / Math.max(now, 1)}%`;
  /** @param {number} at */
  const listen = (at) => () => {
    setSilent(!playAround(marks[at].at));
    void act("phone.challenge", "choose", at);
  };
  const mark = marks[chosen];
  return html`
    <section class="pad challenge" aria-label="Challenge">
      <header>
        ${iconButton("down", "Close", () => act("phone.challenge", "close"))}
        <div class="asks"><h2>Did they knock?</h2><p>${challenge.finding}</p></div>
      </header>
      <div class="scrolls">
        <div class="timeline" aria-hidden="true">
          ${challenge.gaps.map(([from, to]) => html`<i style=${{ left: along(from), width: along(to - from) }} />`)}
          ${marks.map((one, at) => html`
            <span class="${one.knock ? "knock" : ""} ${at === chosen ? "chosen" : ""}" onClick=${listen(at)}
              style=${{ left: along(one.at), "--sure": `${one.sureness}%` }} />`)}
        </div>
        <p class="ends"><span>${challenge.span} ago</span><span>${challenge.caveat}</span><span>now</span></p>
        ${mark && html`
          <div class="chips marks">${marks.map((one, at) => html`
            <button aria-pressed=${at === chosen} onClick=${listen(at)}>▶\uFE0E <span><bdi>${one.what}</bdi>, ${one.ago}</span></button>`).reverse()}
          </div>
          ${silent && html`<p class="message">That sound is no longer in memory.</p>`}
          <div class="chips">
            <button onClick=${once(() => act("phone.challenge", "on_x"))}>${mark.knock ? "That was no knock" : "That was a knock"}</button>
            ${mark.knock && players.map(([seat, name]) => html`
              <button aria-pressed=${mark.seat === seat}
                onClick=${() => act("phone.challenge", "name", mark.seat === seat ? null : seat)}>It was <bdi>${name}</bdi></button>`)}
          </div>`}
        <h3>Who forgot?</h3>
        <div class="options">${players.map(([seat, name, barred]) => html`
          <button onClick=${once(() => act("phone.challenge", "bar", seat))}>${barred ? "Lift the bar on" : "Bar"} <bdi>${name}</bdi></button>`)}
        </div>
        <${Message} />
      </div>
    </section>`;
}
