import { fitColumns, fitType } from "./fit.js";
import { fitted, isolated, make } from "./make.js";
import { picturesOf } from "./pictures.js";

const ASK_EVERY = 200;
const byId = (id) => document.getElementById(id);

let shown = "";
let scores = new Map();

const figure = (score) => score.replace("-", "−");

function card(side, level) {
  const tags = side.tags.map((tag) => make("span", "tag", tag));
  const members = side.members.flatMap((name, at) => [at ? ", " : "", isolated(name)]);
  const remarks = side.notes.map((note) => make("span", "remark", note));
  const notes = fitted("notes", ...tags, ...remarks, ...members);
  notes.hidden = !tags.length && !remarks.length && !members.length;
  const parts = [
    make("div", "rank", level ? "" : side.rank),
    fitted("name", isolated(side.name)),
    notes,
    fitted("score", figure(side.score)),
  ];
  const item = make("li", "side", make("div", "card", ...parts));
  for (const mark of ["won", "acting", "left"]) item.classList.toggle(mark, side[mark]);
  const before = scores.get(side.name) ?? side.score;
  item.classList.toggle("changed", before !== side.score && !side.won);
  return item;
}

function showGame(game) {
  const { title = "ocky", caption = "", status = "", sides = [], seas = [] } = game ?? {};
  if (title !== document.title) scores = new Map();
  document.title = byId("title").firstElementChild.textContent = title;
  byId("caption").firstElementChild.textContent = caption;
  byId("status").firstElementChild.textContent = status;
  byId("status").hidden = !status;
  byId("empty").hidden = Boolean(game);

  const pictures = game ? picturesOf(game) : [];
  byId("pictures").replaceChildren(...pictures);
  byId("pictures").hidden = !pictures.length;

  // Each card stays above its own waters, whoever leads.
  const seat = (side) => seas.findIndex(({ owner }) => owner === side.name);
  const list = byId("sides");
  const ordered = [...sides].sort((one, other) => seat(one) - seat(other));
  const level = sides.every((side) => side.rank <= 1);
  list.replaceChildren(...ordered.map((side) => card(side, level)));
  list.hidden = !game;
  const digits = Math.max(2, ...sides.map((side) => figure(side.score).length));
  const width = `min(${digits * 62}cqh, ${Math.min(20 + digits * 5, 45)}cqw)`;
  list.style.setProperty("--score-width", sides.some((side) => side.score) ? width : "0");
  scores = new Map(sides.map((side) => [side.name, side.score]));
}

function showFault(heading, detail) {
  byId("fault").hidden = !detail;
  byId("fault").firstElementChild.textContent = heading;
  byId("fault").lastElementChild.textContent = detail;
}

function fit() {
  fitColumns(byId("sides"));
  fitType();
}

async function ask() {
  let text = "stopped";
  try {
    const response = await fetch("state");
    if (response.ok) text = await response.text();
  } catch {
    // The last scores stay up.
  }
  if (text !== shown) {
    shown = text;
    if (text === "stopped") {
      showFault("ocky watch has stopped.", "Run it again, and it opens a new page.");
    } else {
      const { game, fault } = JSON.parse(text);
      showGame(game);
      showFault("Waiting for the device. These are the last scores seen.", fault);
    }
    fit();
  }
  setTimeout(ask, ASK_EVERY);
}

function fillScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

// A browser drops the lock whenever the page is hidden.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

byId("fill").addEventListener("click", fillScreen);
addEventListener("dblclick", fillScreen);
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) fillScreen();
});
addEventListener("resize", fit);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
ask();
