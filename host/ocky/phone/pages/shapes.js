// @ts-check
// Draws the firmware's shapes at the phone's own resolution. The sizes are those of tools/build_*font*.py.

export const HEIGHT = 240;
const FAMILY = '"ocky condensed", "Roboto Condensed", system-ui, sans-serif';
const NIGHT = "#0b1220";
/** Each font's weight, size and baseline. @type {Record<string, [number, number, number]>} */
const FONTS = {
  small: [500, 17, 16], body: [700, 22, 21], large: [700, 32, 29], huge: [700, 62, 46],
  cards: [700, 23, 19], scrabble: [700, 13, 10.5], chess_edge: [500, 13, 11], chess: [400, 25, 21],
};
/** Where a font has pictures under ASCII codes: what each is, and its size if that differs. @type {Record<string, Record<string, [string, number?]>>} */
const PICTURES = {
  cards: { s: ["♠"], h: ["♥"], d: ["♦"], c: ["♣"], "*": ["★"], T: ["10"] },
  scrabble: {
    "'": ["2L", 8], '"': ["3L", 8], "-": ["2W", 8], "=": ["3W", 8], "*": ["★", 11], ">": ["▶", 9], _: ["▼", 9], ":": ["10", 10],
  },
};
const MEN = "kqrbnp";
const [OUTLINES, SOLIDS] = ["♔♕♖♗♘♙", "♚♛♜♝♞♟"];
const SPOTS = ["", "4", "26", "246", "0268", "02468", "023568"]; // their places on a grid of nine

export const fontsLoaded = () => Promise.allSettled([500, 700].map((weight) => document.fonts.load(`${weight} 16px ${FAMILY}`)));

/** @param {string} text with these, a phone would draw an emoji */
const asText = (text) => text.replaceAll("\x7f", "…").replace(/[◀▶↔↕♠♥♦♣♟]/g, "$&\uFE0E");
/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {DeviceScreen} screen what a screen reader says of it. A highlight is no second copy */
export function wordsOn({ shapes, chosen }) {
  const placed = new Map(shapes.flatMap((shape) =>
    (shape[0] === "text" && shape[7].trim() ? [[`${shape[1]} ${shape[2]} ${shape[7]}`, shape[7]]] : [])));
  return [...placed.values(), chosen && `(on ${chosen})`].join(" ").replaceAll("\x7f", "…").trim();
}

/** @param {CanvasRenderingContext2D} pen @param {string} code @param {number} x its middle @param {number} y its top */
function drawDomino(pen, code, x, y) {
  const [size, number] = code < "a" ? [26, Number(code)] : [19, code.charCodeAt(0) - 97];
  for (const place of SPOTS[number] ?? "") {
    const [across, down] = [Number(place) % 3 - 1, Math.floor(Number(place) / 3) - 1];
    pen.beginPath();
    pen.arc(x + across * size * 0.27, y + size / 2 + down * size * 0.27, size * 0.105, 0, 7);
    pen.fill();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} man @param {number} x @param {number} y */
function drawMan(pen, man, x, y) {
  const [kind, white] = [MEN.indexOf(man.toLowerCase()), man < "a"];
  if (kind < 0) return;
  pen.fillStyle = white ? "#fff" : "#000";
  pen.fillText(asText(SOLIDS[kind]), x, y);
  pen.fillStyle = "#000";
  if (white) pen.fillText(OUTLINES[kind], x, y);
}

/** @param {CanvasRenderingContext2D} pen @param {DeviceScreen} screen @param {Shape & { 0: "text" }} shape */
function drawText(pen, screen, [, x, y, font, text, pitch, inks, , width]) {
  const [weight, size, baseline] = FONTS[font] ?? FONTS.small;
  /** @param {string} code @param {number} middle @param {number} room */
  const drawSign = (code, middle, room) => {
    const small = font === "scrabble" && /[a-z\d]/.test(code); // a blank's letter, or a count
    const [sign, ownSize] = PICTURES[font]?.[code] ?? (small ? [code.toUpperCase(), 10] : [code]);
    pen.font = `${weight} ${ownSize ?? size}px ${FAMILY}`;
    if (font === "dominoes") drawDomino(pen, code, middle, y);
    else if (font === "chess") drawMan(pen, code, middle, y + baseline);
    else pen.fillText(asText(sign), middle, y + baseline - (size - (ownSize ?? size)) / 3, room);
  };
  pen.textAlign = "center";
  for (const [at, ink] of inks.entries()) {
    if (!ink) continue;
    pen.fillStyle = css(screen.inks[ink - 1][0]);
    if (pitch) drawSign([...text][at] ?? " ", x + pitch * (at + 0.5), pitch);
    else drawSign(text, x + width / 2, width + 1);
  }
}

/** @param {HTMLCanvasElement} canvas @param {DeviceScreen} screen */
export function paint(canvas, screen) {
  const scale = Math.max(1, canvas.clientWidth * devicePixelRatio / screen.width);
  const [width, height] = [Math.round(screen.width * scale), Math.round(HEIGHT * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, screen.width, HEIGHT);
  const snap = (/** @type {number} */ edge) => Math.round(edge * scale) / scale; // so that neighbours leave no seam
  for (const shape of screen.shapes) {
    if (shape[0] === "text") {
      drawText(pen, screen, shape);
    } else if (shape[0] === "cells") {
      const [, x, y, across, down, inks, pitch, radius] = shape;
      for (const [at, ink] of inks.entries()) {
        if (!ink) continue;
        const left = snap(x + at * pitch);
        pen.fillStyle = css(screen.inks[ink - 1][1]);
        pen.beginPath();
        pen.roundRect(left, snap(y), snap(x + at * pitch + across) - left, snap(y + down) - snap(y), radius);
        pen.fill();
      }
    } else {
      const [, x, y, heights, ink] = shape;
      Object.assign(pen, { strokeStyle: css(screen.inks[ink - 1][0]), lineWidth: 2.5 });
      pen.beginPath();
      heights.forEach((down, at) => pen.lineTo(x + at, y + down));
      pen.stroke();
    }
  }
}
