// @ts-check
// What the pages are built from.

import { useLayoutEffect, useRef } from "./hooks.js";
import htm from "./htm.js";
import { h } from "./preact.js";
import { closeDialog, show, ui } from "./state.js";

/** @import { ComponentChildren } from "./preact.js" */
/** @import { Page } from "./state.js" */

export const html = htm.bind(h);
export const fileInput = /** @type {HTMLInputElement} */ (document.getElementById("file"));

const DOUBLE_TAP_MS = 400;
const SAME_SPOT = 24; // pixels
const ICONS = {
  back: "M15 5l-7 7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M12 5v.1M12 12v.1M12 19v.1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  plus: "M12 5v14M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  games: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  statistics: "M5 20v-7M12 20V4M19 20V9",
  more: "M4 7h8M16 7h4M14 4v6M4 17h4M12 17h8M10 14v6",
  grip: "M5 9h14M5 15h14",
  timer: "M12 21a8 8 0 100-16 8 8 0 000 16zM12 9v4l2 2M10 2h4",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 15.5v.1M12 12v.1",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5 11a7 7 0 0014 0M12 18v3",
  cup: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4 3 4M17 6h3c0 3-1 4-3 4M12 14v6M8 20h8",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => html`<svg class="icon" data-name=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** @param {keyof typeof ICONS} name @param {string} label @param {(event: MouseEvent) => unknown} onClick */
export const iconButton = (name, label, onClick, disabled = false) => html`
  <button type="button" class="round" aria-label=${label} disabled=${disabled} onClick=${onClick}>${icon(name)}</button>`;

let last = { time: -Infinity, x: 0, y: 0 };
let isSecondTap = false;
let pressed = false;
addEventListener("pointerdown", () => { pressed = false; }, true);
addEventListener("click", (event) => {
  const { clientX: x, clientY: y, detail } = event;
  if (pressed && detail > 0) event.stopPropagation(); // whatever is under the finger by now
  const time = performance.now();
  isSecondTap = detail > 0 && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
  last = { time, x, y };
}, true);

/** For what must not be done by the second half of a double tap. @param {() => unknown} action */
export const once = (action) => () => void (isSecondTap || action());

/** A key works as it goes down, as on a keyboard. A screen reader only clicks. @param {() => unknown} action */
export const onPress = (action) => ({
  /** @param {PointerEvent} event */
  onPointerDown(event) {
    pressed = event.button === 0;
    if (pressed) action();
  },
  onClick: action,
});

/** The colour of a side, in the sheet and in charts. @param {number} side */
export const colourOf = (side) => `var(--side-${side % 12})`;

/** @type {Intl.DateTimeFormat[] | undefined} for this year, and for others */
let dayFormats;

/** @param {string} date as a record writes it */
export function dayText(date) {
  const day = new Date(`${date.slice(0, 10)}T12:00`);
  if (Number.isNaN(day.getTime())) return "No date";
  // Making a format is slow.
  dayFormats ??= /** @type {const} */ ([undefined, "numeric"]).map((year) =>
    new Intl.DateTimeFormat(undefined, { weekday: "short", day: "numeric", month: "short", year }));
  return dayFormats[Number(day.getFullYear() !== new Date().getFullYear())].format(day);
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** @param {{ title: string, under?: string, back?: () => void, children?: ComponentChildren }} props */
export const Bar = ({ title, under, back, children }) => html`
  <header class="bar">
    ${back && iconButton("back", "Back", once(back))}
    <div><h1><bdi>${title}</bdi></h1>${under && html`<p><bdi>${under}</bdi></p>`}</div>
    ${children}
  </header>`;

/** @type {[Page & keyof typeof ICONS, string][]} */
const TABS = [["games", "Games"], ["statistics", "Statistics"], ["more", "More"]];

export const Tabs = () => html`
  <nav class="tabs" aria-label="Pages">
    ${TABS.map(([page, label]) => html`
      <button aria-current=${page === ui.pages.at(-1) ? "page" : undefined}
        onClick=${() => (page === "games" ? show() : show(page))}>${icon(page)}${label}</button>`)}
  </nav>`;

/** @param {{ title: string, children?: ComponentChildren }} props */
export function Dialog({ title, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  /** @param {Event} event */
  const outside = (event) => event.target === dialog.current && once(closeDialog)();
  return html`
    <dialog ref=${dialog} aria-label=${title} onClose=${closeDialog} onClick=${outside}>
      <header><h2><bdi>${title}</bdi></h2>${iconButton("close", "Close", closeDialog)}</header>
      <div class="inside" tabindex="0" autofocus>${children}${ui.refusal && html`<p class="problem" role="alert">${ui.refusal}</p>`}</div>
    </dialog>`;
}

/**
 * @param {string} label @param {[string, string][]} choices each value and its label
 * @param {string} value @param {(value: string) => unknown} change
 */
export const select = (label, choices, value, change) => html`
  <label class="field"><span>${label}</span>
    <select value=${value} onChange=${(/** @type {Event} */ event) => change(valueOf(event))}>
      ${choices.map(([one, text]) => html`<option value=${one}>${text}</option>`)}
    </select>
  </label>`;

/** @param {{ done: number, total: number, what: string }} props */
export const Working = ({ done, total, what }) => html`
  <label class="working">${what}${total ? html`<progress key="known" max=${total} value=${done} />` : html`<progress />`}</label>`;

/** @param {string[]} paragraphs */
export const prose = (paragraphs) => paragraphs.map((text) => html`<p>${text}</p>`);
