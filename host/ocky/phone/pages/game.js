// @ts-check
// The game on the table.

import { Chart } from "./chart.js";
import { useEffect, useMemo, useState } from "./hooks.js";
import { ChallengePanel, Listening } from "./knock.js";
import { Message, Pad, undoButton } from "./pad.js";
import { Bar, dayText, html, icon, iconButton, once, prose, valueOf } from "./parts.js";
import { act, now } from "./runner.js";
import { Keys, Screen } from "./screen.js";
import { setUpAgain } from "./setup.js";
import { shareGame } from "./share.js";
import { Sheet } from "./sheet.js";
import { closeDialog, openDialog, show, view } from "./state.js";
import { Timer, timerChoice } from "./timer.js";
import { playTune } from "./tunes.js";

export function gameLayers() {
  /** @type {(() => void)[]} */
  const layers = [];
  if (view.screen?.canGoBack) layers.push(() => void act("screens.press", "b"));
  if (view.asked) layers.push(() => void act("scoring.close"));
  if (view.challenge) layers.push(() => void act("phone.challenge", "close"));
  return layers;
}

/** A browser lets go of the lock whenever the page is hidden, and may refuse it to save power. */
function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  const hold = () => {
    if (lock || document.hidden || !navigator.wakeLock) return;
    lock = navigator.wakeLock.request("screen").then((held) => {
      held.addEventListener("release", () => { lock = null; });
      return held;
    }, () => lock = null);
  };
  hold();
  const occasions = ["visibilitychange", "click"];
  for (const occasion of occasions) document.addEventListener(occasion, hold);
  return () => {
    for (const occasion of occasions) document.removeEventListener(occasion, hold);
    void lock?.then((held) => held?.release());
  };
}

function Players() {
  const { names, others, canJoin } = useMemo(() => now("table.players"), [view.game]);
  const [newcomer, setNewcomer] = useState("");
  /** @param {string} name */
  const join = async (name) => await act("table.join", name) && closeDialog();
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    void join(newcomer);
  };
  return html`
    ${names.map((name, seat) => html`
      <label class="field" key=${name}><span>Seat ${seat + 1}</span>
        <input defaultValue=${name} dir="auto" autocomplete="off" enterkeyhint="done"
          onChange=${(/** @type {Event} */ event) => act("table.rename", seat, valueOf(event))} />
      </label>`)}
    ${canJoin && html`
      <h3>Someone joins</h3>
      <form class="adding" onSubmit=${submit}>
        <input aria-label="Newcomer's name" placeholder="Name" dir="auto" autocomplete="off" autocapitalize="words"
          value=${newcomer} onInput=${(/** @type {Event} */ event) => setNewcomer(valueOf(event))} />
        <button>Join</button>
      </form>
      <div class="chips">${others.map((name) => html`<button onClick=${() => join(name)}><bdi>${name}</bdi></button>`)}</div>`}`;
}

/** @param {{ game: Game }} props */
function Menu({ game }) {
  const jobs = useMemo(() => now("phone.menu"), []);
  const lines = useMemo(() => now("table.chart"), []);
  /** @type {[string, () => unknown][]} */
  const rows = [["Players", () => openDialog("Players", html`<${Players} />`)]];
  if (view.screen) rows.push(["Totals", () => openDialog("Totals", html`<${Sheet} game=${game} cell=${null} />`)]);
  if (lines) rows.push(["Chart", () => openDialog("Chart", html`<${Chart} data=${lines} />`)]);
  rows.push(["Share", shareGame], ["Rules", () => openDialog("Rules", prose(now("table.rules")))]);
  for (const [index, label] of jobs.entries()) rows.push([label, async () => await act("phone.choose", index) && closeDialog()]);
  rows.push(["New game", () => show("game", "new")]);
  return html`
    <div class="rows">${rows.map(([label, action]) => html`<button onClick=${once(action)}>${label}</button>`)}</div>
    ${!game.verdict && timerChoice()}`;
}

/** @param {{ game: Game }} props */
const Result = ({ game }) => html`
  <section class="result" aria-label="Result">
    ${game.standing.sides.some((side) => side.won) && icon("cup")}
    <div>
      <h2><bdi>${game.verdict}</bdi></h2>
      <p><bdi>${[game.standing.outcome, game.took].filter(Boolean).join(" · ")}</bdi></p>
    </div>
  </section>`;

/** @param {{ game: Game }} props */
function Actions({ game }) {
  const [first, ...others] = view.screen ? [] : game.tasks;
  /** @param {Task} task */
  const begin = ([, word, asks]) => (asks ? () => act("scoring.begin", word) : once(() => act("scoring.begin", word)));
  const over = game.verdict && !first;
  return html`
    <div class="actions">
      ${undoButton()}
      ${game.canRedo && iconButton("redo", "Redo", once(() => act("scoring.redo")))}
      ${view.screen && html`<${Keys} screen=${view.screen} />`}
      ${game.knocks && first && html`<button onClick=${() => act("phone.challenge")}>Knock?</button>`}
      ${others.map((task) => html`<button onClick=${begin(task)}>${task[0]}</button>`)}
      ${first && html`
        <button class="main" onClick=${begin(first)}>
          ${first[2] ? "Score" : first[0]}${first[2] && first[0] !== "Score" && html`<small aria-hidden="true">${first[0]}</small>`}
        </button>`}
      ${over && html`
        <button onClick=${once(shareGame)}>Share</button>
        <button class="main" onClick=${once(setUpAgain)}>Play again</button>`}
    </div>`;
}

export function GamePage() {
  const { game, asked, screen, challenge, ear, tune } = view;
  const playing = Boolean(game && !game.verdict);
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useEffect(() => playTune(tune), [tune]);
  useEffect(() => void (game || show()), [game]);
  const lines = useMemo(() => (game?.verdict ? now("table.chart") : null), [game]);
  if (!game) return null;
  const { title, heading, caption, status } = game.standing;
  const under = game.verdict ? dayText(game.date) : [heading, caption].filter(Boolean).join(" · ");
  return html`
    <${Bar} title=${title} under=${under} back=${() => show()}>
      ${playing && view.settings.timing && html`<${Timer} key=${game.id} turn=${game.length} />`}
      ${iconButton("menu", "Menu", () => openDialog(title, html`<${Menu} game=${game} />`))}
    <//>
    <main class="game ${asked || challenge ? "asking" : ""} ${screen ? "on-screen" : ""}">
      <div class="stage">
        ${game.verdict && !screen && html`<${Result} game=${game} />`}
        ${(ear || game.knocks) && html`<${Listening} ear=${ear} />`}
        ${status && !screen && html`<p class="status"><bdi>${status}</bdi></p>`}
        ${screen
          ? html`<${Screen} screen=${screen} />`
          : html`<${Sheet} game=${game} cell=${asked?.cell ?? null}>${lines && html`<${Chart} data=${lines} />`}<//>`}
      </div>
      <div class="controls">
        ${challenge ? html`<${ChallengePanel} challenge=${challenge} />`
          : asked ? html`<${Pad} asked=${asked} />`
          : html`<${Message} /><${Actions} game=${game} />`}
      </div>
    </main>`;
}
