// @ts-check
// What is on the screen, and the browser's Back button.

/** @import { ComponentChild } from "./preact.js" */
/** @typedef {"games" | "new" | "game" | "statistics" | "more"} Page */
/** @typedef {{ text: string, action?: [string, () => void] }} Warning */

/** As the engine last gave it. @type {View} */
export const view = {
  game: null, asked: null, screen: null, ear: null, challenge: null, said: null, notices: [], tune: [],
  settings: { sound: true, theme: "", timer: 60, timing: false },
};

export const ui = {
  /** Each lies over the one before. @type {Page[]} */
  pages: [],
  /** @type {{ title: string, body: ComponentChild } | null} */
  dialog: null,
  /** Why the last tap did nothing. */
  refusal: "",
  /** @type {Map<string, Warning>} by topic */
  warnings: new Map(),
  /** Counts changes to the saved games, so that a list knows to look again. */
  edition: 0,
  offline: "",
  kept: true,
  stopped: false,
};

/** What Back closes on the game's page, the topmost last. @type {() => (() => void)[]} */
let gameLayers = () => [];
let draw = () => {};

/** @param {typeof draw} drawing @param {typeof gameLayers} layers */
export function attach(drawing, layers) {
  [draw, gameLayers] = [drawing, layers];
}

let due = false;

/** Once the present job is done, since that may itself be part of a drawing. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
    // After the frame, as a change of history is slow.
    if (depth() < layers().length) requestAnimationFrame(() => setTimeout(deepenHistory));
  });
}

/** @param {Page[]} pages over the list of games */
export function show(...pages) {
  Object.assign(ui, { pages: ["games", ...pages], dialog: null, refusal: "" });
  redraw();
}

/** @param {string} title @param {ComponentChild} body */
export function openDialog(title, body) {
  Object.assign(ui, { dialog: { title, body }, refusal: "" });
  redraw();
}

export function closeDialog() {
  Object.assign(ui, { dialog: null, refusal: "" });
  redraw();
}

/** @param {string} topic @param {Warning | null} warning */
export function warn(topic, warning) {
  if (ui.warnings.get(topic)?.text === warning?.text) return;
  if (warning) ui.warnings.set(topic, warning); else ui.warnings.delete(topic);
  redraw();
}

const layers = () => [
  ...ui.pages.slice(1).map((_, at) => () => show(...ui.pages.slice(1, at + 1))),
  ...ui.pages.at(-1) === "game" ? gameLayers() : [],
  ...ui.dialog ? [closeDialog] : [],
];

// The browser's history has at least an entry for each layer, so that its Back closes one. Spare
// entries are left to be used again, since going back over them could cross with a reload.
const depth = () => /** @type {number} */ (history.state?.depth ?? 0);
let lastDepth = depth();

function deepenHistory() {
  while (depth() < layers().length) history.pushState({ depth: depth() + 1 }, "");
  lastDepth = depth();
}

addEventListener("popstate", () => {
  const close = layers().at(-1) ?? (() => history.back());
  if (depth() < lastDepth) close();
  lastDepth = depth();
});
