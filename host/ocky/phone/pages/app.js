// @ts-check
// Opens the app, and draws whichever page is on top.

import { openFiles } from "./backup.js";
import { load } from "./engine.js";
import { GamePage, gameLayers } from "./game.js";
import { GamesPage } from "./games.js";
import { MorePage } from "./more.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { Dialog, fileInput, html } from "./parts.js";
import { render } from "./preact.js";
import { act, now, start, stop } from "./runner.js";
import { SetUpPage } from "./setup.js";
import { attach, redraw, show, ui, view, warn } from "./state.js";
import { StatisticsPage } from "./statistics.js";
import { Files, TakenOver } from "./storage.js";

const LOCK = "ocky";
const OTHER_TAB_MS = 500; // a page that is being reloaded takes a moment to let go
const PAGES = { games: GamesPage, new: SetUpPage, game: GamePage, statistics: StatisticsPage, more: MorePage };
/** @type {Record<string, string>} */
const OFFLINE = {
  fetching: "Getting ready to work offline…",
  ready: "Ready to work offline.",
  updated: "Ready to work offline. A new version will start when you next open ocky.",
  unavailable: "This copy needs the network to open: working offline takes https and some storage.",
};

function App() {
  const page = ui.stopped ? undefined : ui.pages.at(-1);
  /** @type {import("./state.js").Warning[]} */
  const notices = view.notices.slice(0, 1).map((text) => ({ text, action: ["OK", () => void act("phone.dismiss")] }));
  return html`
    <div id="warnings" role="alert">
      ${[...ui.warnings.values(), ...notices].map(({ text, action }) => html`
        <p><span>${text}</span>${action && html`<button onClick=${action[1]}>${action[0]}</button>`}</p>`)}
    </div>
    ${page ? html`<${PAGES[page]} />` : html`<main class="opening"><h1>ocky</h1></main>`}
    ${page && ui.dialog && html`<${Dialog} key=${ui.dialog.title} title=${ui.dialog.title}>${ui.dialog.body}<//>`}`;
}

/** A second tab waits. Where there are no locks it takes over, and Files stops the first. */
function becomeOnlyTab() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const waiting = new AbortController();
    /** @param {LockOptions} options */
    const request = (options) => {
      let held = false;
      navigator.locks.request(LOCK, options, () => {
        held = true;
        clearTimeout(timer);
        warn("tab", null);
        resolve(null);
        return new Promise(() => {});
      }).catch((error) => {
        if (held) stop(new TakenOver());
        else if (error.name !== "AbortError") resolve(clearTimeout(timer)); // storage is refused
      });
    };
    const steal = () => {
      waiting.abort();
      request({ steal: true });
    };
    const other = () => warn("tab", { text: "ocky is open in another tab.", action: ["Use it here", steal] });
    const timer = setTimeout(other, OTHER_TAB_MS);
    request({ signal: waiting.signal });
  });
}

async function open() {
  const files = new Files();
  const reading = becomeOnlyTab().then(takeUpdate).then(() => files.open().then(() => null, (error) => error));
  const [python, fault] = await Promise.all([load(), reading]);
  start(python, files, fault);
  if (view.game) show("game");
  else if (now("phone.has_games")) show();
  else show("new");
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
attach(() => {
  const { dataset } = document.documentElement;
  if (dataset.theme !== view.settings.theme) dataset.theme = view.settings.theme;
  render(html`<${App} />`, root);
}, gameLayers);
redraw();

const opened = open().catch(stop);
fileInput.addEventListener("change", () => {
  const chosen = [...fileInput.files ?? []];
  fileInput.value = "";
  void opened.then(() => openFiles(chosen));
});
await opened;
void keepForOffline((/** @type {string} */ state) => {
  ui.offline = OFFLINE[state];
  redraw();
});
ui.kept = await navigator.storage?.persist?.().catch(() => false) ?? false;
