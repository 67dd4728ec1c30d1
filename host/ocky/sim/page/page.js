import { Buzzer, Microphone } from "./sound.js";

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Enter: "a", Escape: "b",
};

const element = (id) => document.getElementById(id);
const screen = element("screen");
const socket = new WebSocket(`ws://${location.host}/socket`);
const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(message);
const buzzer = new Buzzer();
const microphone = new Microphone(send);
const held = new Set();
let hasStick = true;

function tell(text) {
  element("status").textContent = text;
  element("status").hidden = !text;
}

function setKey(key, down) {
  if (held.has(key) === down) return;
  if (down) held.add(key); else held.delete(key);
  document.querySelector(`[data-key="${key}"]`).classList.toggle("down", down);
  send(`${down ? "down" : "up"} ${key}`);
}

function fitBoard({ width, keys, left }) {
  screen.width = width;
  hasStick = keys.includes("up");
  element("device").classList.toggle("four-keys", !hasStick);
  for (const part of document.querySelectorAll("#stick, .stick")) part.hidden = !hasStick;
  for (const key of left) element("left-keys").append(document.querySelector(`[data-key="${key}"]`));
}

function paint(buffer) {
  const pixels = new Uint16Array(buffer);
  const image = new ImageData(screen.width, screen.height);
  for (let at = 0; at < pixels.length; at++) {
    image.data[4 * at] = (pixels[at] >> 11) * 255 / 31;
    image.data[4 * at + 1] = (pixels[at] >> 5 & 63) * 255 / 63;
    image.data[4 * at + 2] = (pixels[at] & 31) * 255 / 31;
    image.data[4 * at + 3] = 255;
  }
  screen.getContext("2d").putImageData(image, 0, 0);
  screen.dispatchEvent(new Event("painted"));
}

socket.binaryType = "arraybuffer";
socket.onclose = () => tell("The simulator has stopped. Your scores are saved: run ocky again.");
socket.onmessage = ({ data }) => {
  if (typeof data !== "string") return paint(data);
  const message = JSON.parse(data);
  if (message.board) fitBoard(message.board);
  if (message.words) element("words").textContent = message.words.join(" ");
  if ("light" in message) screen.style.filter = `brightness(${Math.min(1, 1.12 * message.light ** 0.26)})`;
  if ("tone" in message) buzzer.play(message.tone, message.at);
};

for (const button of document.querySelectorAll("[data-key]")) {
  const key = button.dataset.key;
  button.onpointerdown = (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    setKey(key, true);
  };
  button.onpointerup = button.onpointercancel = () => setKey(key, false);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    if (event.detail === 0) for (const down of [true, false]) setKey(key, down);
  };
}

function deviceKey(event) {
  const key = KEYS[event.key];
  return hasStick || key?.length === 1 ? key : undefined;
}

addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const forButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
  if (shortcut || forButton) return;
  if (deviceKey(event)) setKey(deviceKey(event), true);
  else if (KEYS[event.key]) send(`steer ${KEYS[event.key]}`);
  else if (event.key === "Backspace") send("char \b");
  else if ([...event.key].length === 1) event.repeat || send(`char ${event.key}`);
  else return;
  event.preventDefault();
});
addEventListener("keyup", (event) => deviceKey(event) && setKey(deviceKey(event), false));
addEventListener("blur", () => [...held].forEach((key) => setKey(key, false)));
for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => buzzer.wake());

// A click must not leave the focus on a tool, where Enter would work it again.
element("tools").onmousedown = (event) => event.preventDefault();
element("knock").onclick = () => send("knock");
element("power").onclick = () => send("power");
element("sound").onclick = ({ target }) => {
  buzzer.mute(!buzzer.muted);
  target.ariaPressed = !buzzer.muted;
};
element("microphone").onclick = async ({ target }) => {
  try {
    await (microphone.on ? microphone.stop() : microphone.start());
    tell("");
  } catch (error) {
    tell(`The microphone cannot be used (${error.message}). The Knock button still works.`);
  }
  target.ariaPressed = microphone.on;
};
element("download").onclick = async () => {
  const response = await fetch("game.ocky");
  if (!response.ok) return tell("No game is open, so there is nothing to download.");
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").split('"')[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  tell("");
};
