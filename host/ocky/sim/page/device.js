// The device behind the page.

import { addTool, tell } from "./notices.js";
import { saveFile } from "./save.js";

const socket = new WebSocket(`ws://${location.host}/socket`);

export const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(message);

/** `show` takes a frame's pixels, or a message. */
export function connect(show) {
  socket.binaryType = "arraybuffer";
  socket.onclose = () => tell("stopped", "The simulator has stopped. Your scores are saved: run ocky again.");
  socket.onmessage = ({ data }) => {
    const message = typeof data === "string" ? JSON.parse(data) : new Uint16Array(data);
    if (message.playing) tell("download", "");
    show(message);
  };
  addTool("download", "Download game", download);
  addTool("power", "Pull the power", () => send("power"));
}

async function download() {
  const response = await fetch("game.ocky");
  tell("download", !response.ok && "No game is open, so there is nothing to download.");
  if (!response.ok) return;
  saveFile(new File([await response.text()], response.headers.get("Content-Disposition").split('"')[1]));
}
