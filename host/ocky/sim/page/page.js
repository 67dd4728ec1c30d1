import * as device from "./device.js";
import { element, tell } from "./notices.js";
import { Screen } from "./screen.js";
import { Buzzer, Microphone } from "./sound.js";
import { Typing } from "./typing.js";

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Enter: "a", Escape: "b",
};
const HUSH_MS = 250; // after a touch or a tone, both of which the microphone would hear

const typing = new Typing(post);
const screen = new Screen(send);
const buzzer = new Buzzer();
const microphone = new Microphone(device.send, showMicrophone);
const held = new Set();
let hasStick = true;
let playing = false;
let wakeLock = null;

const keyButton = (key) => document.querySelector(`[data-key="${key}"]`);
const setBusy = (busy) => element("glass").setAttribute("aria-busy", busy);

/** The device answers every message with its words, once the screen is still. */
function post(message) {
  setBusy(true);
  device.send(message);
}

function send(message) {
  typing.finish();
  post(message);
}

function setKey(key, down) {
  if (held.has(key) === down) return;
  if (down) held.add(key); else held.delete(key);
  keyButton(key).classList.toggle("down", down);
  send(`${down ? "down" : "up"} ${key}`);
}

function fitBoard({ width, keys, left }) {
  element("screen").width = width;
  hasStick = keys.includes("up");
  element("device").classList.toggle("four-keys", !hasStick);
  for (const part of document.querySelectorAll("#stick, .stick")) part.hidden = !hasStick;
  for (const key of left) element("left-keys").append(keyButton(key));
}

function describe({ words, labels = {}, targets = [], keyboard = "", text = "", playing: inGame = false }) {
  const line = words.join(" ");
  if (element("words").textContent !== line) element("words").textContent = line;
  setBusy(false);
  for (const key of "abxy") keyButton(key).lastChild.textContent = labels[key] ?? "";
  screen.offer(targets);
  typing.offer(keyboard, text);
  playing = inGame;
  keepAwake();
}

function show(message) {
  if (message instanceof Uint16Array) return screen.paint(message);
  if (message.board) fitBoard(message.board);
  if (message.words) describe(message);
  if ("light" in message) screen.light(message.light);
  if ("tone" in message) {
    buzzer.play(message.tone, message.at);
    if (!buzzer.muted) microphone.hush(HUSH_MS + (message.tone ? HUSH_MS : 0));
  }
}

/** A browser lets go of the lock whenever the page is hidden, and may refuse it to save power. */
function keepAwake() {
  const wanted = playing && !document.hidden;
  if (wanted && !wakeLock) {
    const asked = wakeLock = navigator.wakeLock?.request("screen");
    const forget = () => { if (wakeLock === asked) wakeLock = null; };
    asked?.then((lock) => { lock.onrelease = forget; }, forget);
  } else if (!wanted && wakeLock) {
    wakeLock.then((lock) => lock.release(), () => {});
    wakeLock = null;
  }
}

function showMicrophone(error) {
  element("microphone").setAttribute("aria-pressed", microphone.on);
  tell("microphone", error && `The microphone cannot be used (${error.message}). The Knock button still works.`);
}

for (const button of document.querySelectorAll("[data-key]")) {
  const key = button.dataset.key;
  button.onpointerdown = (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    setKey(key, true);
  };
  button.onpointerup = button.onpointercancel = () => setKey(key, false);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => { // from a keyboard or a screen reader
    if (event.detail === 0 && !event.pointerType) for (const down of [true, false]) setKey(key, down);
  };
}

function deviceKey(event) {
  const key = KEYS[event.key];
  return hasStick || key?.length === 1 ? key : undefined;
}

addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const forButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
  const forBox = event.target === element("typing") && !["Escape", "ArrowUp", "ArrowDown"].includes(event.key);
  if (shortcut || forButton || forBox || event.isComposing) return;
  if (deviceKey(event)) setKey(deviceKey(event), true);
  else if (KEYS[event.key]) send(`key ${KEYS[event.key]}`);
  else if (event.key === "Backspace") send("char \b");
  else if ([...event.key].length === 1) event.repeat || send(`char ${event.key}`);
  else return;
  event.preventDefault();
});
addEventListener("keyup", (event) => deviceKey(event) && setKey(deviceKey(event), false));
addEventListener("blur", () => [...held].forEach((key) => setKey(key, false)));
document.addEventListener("visibilitychange", keepAwake);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => buzzer.wake());
for (const touch of ["pointerdown", "pointerup", "input"]) {
  addEventListener(touch, () => microphone.hush(HUSH_MS), { capture: true });
}

// A click must not leave the focus on a tool, where Enter would work it again.
element("tools").onmousedown = (event) => event.preventDefault();
element("knock").onclick = () => send("knock");
element("sound").onclick = ({ target }) => {
  buzzer.mute(!buzzer.muted);
  target.setAttribute("aria-pressed", !buzzer.muted);
};
element("microphone").onclick = () => microphone.toggle();

device.connect(show);
