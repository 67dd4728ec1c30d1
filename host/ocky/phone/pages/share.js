// @ts-check
// A game or an evening for the group chat, as a picture and as text; and handing over any file.

import { useEffect, useRef, useState } from "./hooks.js";
import { dayText, html } from "./parts.js";
import { now } from "./runner.js";
import { saveFile } from "./save.js";
import { openDialog } from "./state.js";

const WIDTH = 1080;
const [MARGIN, TOP, ROW, FOOT_ROW] = [72, 330, 116, 56];
const [FELT, PANEL, CHALK, MIST, AMBER] = ["#14532d", "#1d6439", "#fffdf6", "#bfe0c9", "#ffc233"];
const LONGEST_NAME = 60; // characters, of up to four bytes each

/** @param {string} text as a file's name */
export function stem(text) {
  const name = text.replace(/[\p{C}<>:"/\\|?*\s]+/gu, " ");
  return [...name].slice(0, LONGEST_NAME).join("").replace(/^[ .-]+|[ .,-]+$/g, "") || "game";
}

/** @param {Listed} game */
export const fileStem = ({ date, title, players }) => stem(`${date.slice(0, 10)} ${title} - ${players.join(", ")}`);

/** Through the phone's share sheet, or failing that as a download. @param {File} file @param {string} [text] */
export async function hand(file, text) {
  // Chrome shares only the kinds of file that it knows, such as text.
  const asText = !file.type && /Android|Chrome/.test(navigator.userAgent);
  const offered = asText ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file;
  try {
    await navigator.share({ files: [offered], text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) saveFile(file); // or they changed their mind
  }
}

/** @param {HTMLCanvasElement} canvas @param {Card} card */
function drawCard(canvas, { title, date, heading, rows, foot }) {
  const footTop = TOP + rows.length * ROW + (foot.length ? 30 : 0);
  Object.assign(canvas, { width: WIDTH, height: footTop + foot.length * FOOT_ROW + 110 });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  /** @param {string} text @param {string} font @param {string} colour @param {number} x @param {number} y @param {number} room negative to end at x */
  const write = (text, font, colour, x, y, room) => {
    Object.assign(pen, { font: `${font} system-ui, sans-serif`, fillStyle: colour, textAlign: room < 0 ? "right" : "left" });
    pen.fillText(text, x, y, Math.abs(room));
  };
  const room = WIDTH - 2 * MARGIN;
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write(date ? dayText(date) : "", "500 38px", MIST, MARGIN, 100, room);
  write(title, "800 84px", CHALK, MARGIN, 192, room);
  write(heading, "600 50px", AMBER, MARGIN, 272, room);
  rows.forEach(([place, name, figure, won], at) => {
    const [y, ink] = [TOP + at * ROW, won ? "#231a00" : CHALK];
    pen.fillStyle = won ? AMBER : PANEL;
    pen.beginPath();
    pen.roundRect(MARGIN, y, room, ROW - 14, 26);
    pen.fill();
    write(place, "600 38px", won ? ink : MIST, MARGIN + 32, y + 66, 100);
    write(name, "700 52px", ink, MARGIN + 150, y + 70, room - 430);
    write(figure, "800 58px", ink, WIDTH - MARGIN - 32, y + 72, -230);
  });
  foot.forEach((line, at) => write(line, "500 38px", CHALK, MARGIN, footTop + 40 + at * FOOT_ROW, room));
  write("ocky", "800 40px", MIST, WIDTH - MARGIN, canvas.height - 44, -room);
}

/** @param {{ card: Card, record?: File }} props */
function Sharing({ card, record }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [picture, setPicture] = useState(/** @type {File | null} */ (null));
  const [said, setSaid] = useState("");
  // Made beforehand, since a phone opens its share sheet only straight after a tap.
  useEffect(() => {
    if (!canvas.current) return;
    drawCard(canvas.current, card);
    const name = `${stem(`${card.date} ${card.title}`)}.png`;
    canvas.current.toBlob((blob) => setPicture(blob && new File([blob], name, { type: "image/png" })));
  }, [card]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(card.text);
      setSaid("Copied.");
    } catch {
      setSaid(card.text); // to be copied by hand
    }
  };
  const canShare = "share" in navigator;
  const shareText = () => navigator.share({ text: card.text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return html`
    <canvas class="picture" ref=${canvas} role="img" aria-label=${card.text} />
    <div class="options">
      <button class="main" disabled=${!picture} onClick=${() => picture && hand(picture)}>${canShare ? "Share" : "Save"} picture</button>
      <button onClick=${canShare ? shareText : copy}>${canShare ? "Share" : "Copy"} text</button>
      ${record && html`<button onClick=${() => hand(record)}>${canShare ? "Share" : "Save"} record</button>`}
    </div>
    <p class="copied" role="status">${said}</p>`;
}

/** @param {Card} card @param {File} [record] */
export const shareCard = (card, record) => openDialog("Share", html`<${Sharing} card=${card} record=${record} />`);

export function shareGame() {
  const [game, record] = now("saved.live");
  shareCard(now("table.card"), new File([record], `${fileStem(game)}.ocky`));
}
