// @ts-check
// The device's own screen, for a board or dealt cards: its picture, taps, keys and typing.

import { useLayoutEffect, useRef } from "./hooks.js";
import { html } from "./parts.js";
import { act } from "./runner.js";
import { HEIGHT, fontsLoaded, paint, wordsOn } from "./shapes.js";

const SWIPE = 20; // of the device's pixels, that a finger moves before it is no longer a tap
/** @type {Record<string, string>} */
const ARROWS = { Up: "▲", Down: "▼", Left: "◀\uFE0E", Right: "▶\uFE0E" };

/** What has gone to the screen from the text box, which is sent each change to it. @type {string[]} */
let sent = [];

/** Before a key or a tap, which may take what was typed: sends even a word that is half composed. */
function catchUp(finished = false) {
  const box = document.querySelector(".typing input");
  if (!(box instanceof HTMLInputElement)) return;
  const letters = [...box.value.normalize()];
  let same = 0;
  while (same < letters.length && letters[same] === sent[same]) same++;
  const change = "\b".repeat(sent.length - same) + letters.slice(same).join("");
  sent = finished ? [] : letters;
  if (finished) box.value = "";
  if (change) void act("screens.type", change);
}

/** @param {string} key */
function press(key) {
  catchUp(true);
  return act("screens.press", key);
}

/** @param {number} x @param {number} y */
function tap(x, y) {
  catchUp(true);
  return act("screens.tap", x, y);
}

/** @param {{ screen: DeviceScreen }} props */
function Typing({ screen }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const composing = useRef(false);
  useLayoutEffect(() => { sent = []; }, []);
  useLayoutEffect(() => {
    if (box.current && screen.text && !composing.current && screen.text !== box.current.value) {
      box.current.value = screen.text; // it refused a letter, or began with some
      sent = [...screen.text];
    }
  }, [screen]);
  /** @param {InputEvent} event */
  const typed = (event) => (composing.current = event.isComposing) || catchUp();
  /** @param {KeyboardEvent} event */
  const erase = (event) => void (event.key === "Backspace" && !box.current?.value && act("screens.type", "\b"));
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    void press("a");
  };
  return html`
    <form class="typing" onSubmit=${submit}>
      <input ref=${box} aria-label="Type here" placeholder="Type here" maxlength="200" enterkeyhint="done" autocomplete="off"
        autocapitalize="off" spellcheck=${false} inputmode=${screen.keyboard === "number" ? "decimal" : "text"}
        onInput=${typed} oncompositionend=${() => catchUp(composing.current = false)} onKeyDown=${erase} />
    </form>`;
}

/** @param {{ screen: DeviceScreen }} props */
export const Keys = ({ screen }) => [
  ...screen.keys.map(([key, label]) => html`
    <button key=${key} class=${key === "a" ? "main" : ARROWS[label] ? "arrow" : ""} aria-label=${label}
      onClick=${() => press(key)}>${ARROWS[label] ?? label}</button>`),
  screen.keyboard && html`<${Typing} key="typing" screen=${screen} />`,
];

/** @param {{ screen: DeviceScreen }} props */
export function Screen({ screen }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const latest = useRef(screen);
  const start = useRef(/** @type {[number, number] | null} */ (null));
  const draw = () => void (canvas.current && paint(canvas.current, latest.current));
  useLayoutEffect(() => {
    latest.current = screen;
    draw();
  }, [screen]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(draw);
    if (canvas.current) observer.observe(canvas.current);
    void fontsLoaded().then(draw);
    return () => observer.disconnect();
  }, []);

  /** @param {PointerEvent} event @returns {[number, number]} */
  const point = ({ clientX, clientY }) => {
    const box = canvas.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = screen.width / box.width;
    return [Math.floor((clientX - box.left) * scale), Math.floor((clientY - box.top) * scale)];
  };
  /** @param {PointerEvent} event */
  const touch = (event) => { start.current = event.isPrimary && !event.button ? point(event) : null; };
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!start.current) return;
    const [[x, y], [endX, endY]] = [start.current, point(event)];
    const [across, down] = [endX - x, endY - y];
    start.current = null;
    if (Math.hypot(across, down) < SWIPE) void tap(x, y);
    else if (Math.abs(across) > Math.abs(down)) void act("screens.swipe", across < 0 ? "left" : "right");
    else void act("screens.swipe", down < 0 ? "up" : "down");
  };
  const share = (/** @type {number} */ part, /** @type {number} */ whole) => `${100 * part / whole}%`;
  return html`
    <div class="screen"><div style=${{ "--shape": screen.width / HEIGHT }}>
      <canvas ref=${canvas} role="img" aria-label="The table" onPointerDown=${touch} onPointerUp=${lift} />
      <p id="words" class="unseen" aria-live="polite">${wordsOn(screen)}</p>
      <div id="targets" role="group" aria-label="On the table">
        ${screen.targets.map(([name, x, y, width, height]) => html`
          <button tabindex="-1" aria-label=${name} onClick=${() => tap(x + (width >> 1), y + (height >> 1))} style=${{
            left: share(x, screen.width), top: share(y, HEIGHT), width: share(width, screen.width), height: share(height, HEIGHT),
          }} />`)}
      </div>
    </div></div>`;
}
