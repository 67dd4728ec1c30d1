// @ts-check
// Runs the engine, and shows nothing that it does until that is stored.

import { Engine } from "./engine.js";
import { redraw, show, ui, view, warn } from "./state.js";
import { TakenOver, recall, remember } from "./storage.js";

/** @import { Python } from "./micropython.js" */
/** @import { Files } from "./storage.js" */
/** @typedef {(done: number, total: number) => void} Progress */

const RETRY_MS = 3000;

export class Refusal extends Error {}

/** @type {Engine} */
let engine;
/** @type {Files} */
let files;
/** @type {Partial<View>} */
let unshown = {};
/** @type {Promise<void> | null} */
let saving = null;
/** Why the files cannot be stored just now. @type {Error | null} */
let fault = null;
let [safe, hasSpare, triedAt, timer, jobs] = [true, false, -Infinity, 0, 0];

/** @param {Python} python @param {Files} itsFiles @param {Error | null} openingFault */
export function start(python, itsFiles, openingFault) {
  [files, fault, triedAt] = [itsFiles, openingFault, performance.now()];
  engine = new Engine(python, files);
  restore(recall("spare"));
  Object.assign(view, JSON.parse(engine.phone.changes()));
  document.addEventListener("visibilitychange", tick);
  timer = setTimeout(tick);
}

/** Takes in the games that were scored while the files could not be stored. @param {unknown} spare */
function restore(spare) {
  if (!spare) return;
  try {
    now("phone.restore", spare);
    hasSpare = true;
  } catch (error) {
    remember(`spare ${Date.now()}`, spare); // out of harm's way
    warn("spare", { text: `A spare copy of some scores could not be read: ${sentence(error)}` });
  }
}

/** @param {unknown} error */
export function sentence(error) {
  if (error instanceof TypeError || error instanceof RangeError) console.error(error); // a fault of ours
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * @param {number} job @param {string} name @param {unknown[]} args
 * @returns {{ answer: never } | { progress: [number, number] }}
 */
function request(job, name, args) {
  if (ui.stopped) throw new Refusal("ocky has stopped in this tab");
  const text = JSON.stringify(args, (_, value) => (typeof value === "string" ? value.normalize() : value));
  const reply = JSON.parse(guarded(() => engine.phone.request(job, name, text)) ?? '{"refusal": "ocky has stopped"}');
  if ("refusal" in reply) throw new Refusal(reply.refusal);
  return reply;
}

/**
 * The answer at once, for what saves nothing.
 * @template {keyof Requests} Name
 * @param {Name} name @param {Requests[Name][0]} args
 * @returns {Requests[Name][1]}
 */
export function now(name, ...args) {
  const job = ++jobs;
  let reply = request(job, name, args);
  while ("progress" in reply) reply = request(job, "", []);
  return reply.answer;
}

/**
 * The answer, once what it changed is stored and shown. A long job lets taps through as it goes.
 * @template {keyof Requests} Name
 * @param {Name} name @param {Requests[Name][0]} args @param {Progress} [progress]
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, args, progress) {
  const job = ++jobs;
  try {
    let reply = request(job, name, args);
    while ("progress" in reply) {
      progress?.(...reply.progress);
      await pause();
      reply = request(job, "", []);
    }
    return reply.answer;
  } finally {
    await publish(true);
  }
}

/** Lets the page draw, with none of a timer's least delay. */
export const pause = () => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener("message", () => done(port1.close()));
  port1.start();
  port2.postMessage(0);
});

/**
 * For a tap. Gives whether it was done, and otherwise shows why not.
 * @template {keyof Requests} Name
 * @param {Name} name @param {Requests[Name][0]} args
 */
export async function act(name, ...args) {
  ui.refusal = "";
  try {
    await ask(name, args);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ui.refusal = sentence(error);
    redraw();
    return false;
  }
}

/** Gives the samples' time in this hand, or -1 if nothing is listening. @param {Uint16Array} samples */
export function hear(samples) {
  const time = guarded(() => engine.hear(samples)) ?? -1;
  void publish(false);
  return time;
}

function tick() {
  clearTimeout(timer);
  if (ui.stopped || document.hidden) return;
  const wait = guarded(() => engine.phone.tick());
  void publish(false);
  timer = setTimeout(tick, wait);
}

/** @template Result @param {() => Result} call */
function guarded(call) {
  try {
    return ui.stopped ? undefined : call();
  } catch (error) {
    stop(error);
    return undefined;
  }
}

/** @param {boolean} tapped which redraws even if the engine shows nothing new */
async function publish(tapped) {
  if (files.unsaved && !fault && !ui.stopped) {
    saving ??= store();
    await null; // so that the disk is at work while the view is made
  }
  Object.assign(unshown, JSON.parse(guarded(() => engine.phone.changes()) ?? "{}"));
  if (ui.stopped) return;
  if (fault) {
    // Play goes on from memory. The spare copy is written at once, and the files are tried again.
    if (files.changed && (tapped || "game" in unshown || !ui.warnings.has("storage"))) keepSpare();
    if (performance.now() - triedAt > RETRY_MS) saving ??= store();
  } else {
    while (!fault && !ui.stopped && (saving || files.unsaved)) await (saving ??= store());
  }
  if (ui.stopped || !(tapped || Object.keys(unshown).length)) return;
  if (unshown.screen || unshown.ear) {
    clearTimeout(timer); // a new screen may have a computer's move to think of
    timer = setTimeout(tick);
  }
  if ("game" in unshown) ui.edition++;
  Object.assign(view, unshown);
  unshown = {};
  redraw();
}

async function store() {
  try {
    if (!files.opened) await reopen();
    await files.save();
    if (hasSpare && !files.unsaved) hasSpare = !remember("spare", null);
    [fault, safe] = [null, true];
    warn("storage", null);
  } catch (error) {
    if (error instanceof TakenOver) {
      stop(error);
    } else {
      fault = error instanceof Error ? error : new Error("storage is refused");
      keepSpare();
    }
  }
  [saving, triedAt] = [null, performance.now()];
}

/** The saved games have become readable, so those scored meanwhile join them. */
async function reopen() {
  /** @type {unknown} */
  let spare = null;
  await files.open(() => { spare = now("phone.spare"); });
  engine.start();
  restore(spare);
  ui.edition++;
}

function keepSpare() {
  safe = remember("spare", now("phone.spare"));
  hasSpare ||= safe;
  if (!files.opened) files.forgetChanges();
  const full = fault?.name === "QuotaExceededError";
  const why = full ? "This phone's storage is full." : "This browser's storage is not answering.";
  const unread = files.opened ? "" : " Any earlier games cannot be shown.";
  const text = safe
    ? `${why}${unread} New scores are safe in a spare copy.`
    : `${why}${unread} Scores are not being saved: make a backup before you close this page.`;
  warn("storage", { text, action: safe && !full ? ["Reopen", () => location.reload()] : ["Backup", () => show("more")] });
}

/** @param {unknown} error */
export function stop(error) {
  if (ui.stopped) return;
  ui.stopped = true;
  clearTimeout(timer);
  const takenOver = error instanceof TakenOver;
  if (!takenOver) console.error(error);
  const why = sentence(error).trim().split("\n").pop();
  const text = takenOver ? "ocky has moved to another tab." : `ocky has stopped. ${why}`;
  ui.warnings.clear();
  warn("tab", { text: text + (safe ? " Your scores are saved." : ""), action: ["Open it again", () => location.reload()] });
}
