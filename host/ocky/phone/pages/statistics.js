// @ts-check
// Wins, averages, records, rivals and leagues.

import { Chart } from "./chart.js";
import { useEffect, useState } from "./hooks.js";
import { Bar, Tabs, Working, colourOf, dayText, html, icon, select } from "./parts.js";
import { ask, sentence } from "./runner.js";
import { shareCard } from "./share.js";
import { ui } from "./state.js";

/** @import { ComponentChildren } from "./preact.js" */

const FIRST_SHOWN = 8;

/** @param {{ table: Table, children?: ComponentChildren }} props */
function TableCard({ table: { title, columns, rows }, children }) {
  const [all, setAll] = useState(false);
  const kind = (/** @type {number} */ column) => (columns[column].startsWith(">") ? "figure" : "");
  return rows.length > 0 && html`
    <section class="card">
      <h2><bdi>${title}</bdi></h2>
      <div class="scrolls" tabindex="0" role="group" aria-label=${title}><table class="figures">
        <thead><tr>${columns.map((name, at) => html`<th scope="col" class=${kind(at)}>${name.replace(">", "")}</th>`)}</tr></thead>
        <tbody>${(all ? rows : rows.slice(0, FIRST_SHOWN)).map((row) => html`
          <tr>${row.map((cell, at) => html`<td class=${kind(at)}><bdi>${cell}</bdi></td>`)}</tr>`)}
        </tbody>
      </table></div>
      ${!all && rows.length > FIRST_SHOWN && html`<button class="link" onClick=${() => setAll(true)}>All ${rows.length}</button>`}
      ${children}
    </section>`;
}

/** @param {{ wins: [string, number][] }} props most first */
const Wins = ({ wins }) => html`
  <section class="card">
    <h2>Wins</h2>
    <dl class="bars">${wins.slice(0, FIRST_SHOWN).map(([name, won], at) => html`
      <dt><bdi>${name}</bdi></dt>
      <dd style=${{ "--own": colourOf(at), "--won": won, "--most": wins[0][1] || 1 }}><i />${won}</dd>`)}
    </dl>
  </section>`;

/** @param {{ rivals: Figures["rivals"] }} props */
function HeadToHead({ rivals }) {
  const [[one, other], setPair] = useState(["", ""]);
  const [name, meetings] = rivals.find(([who]) => who === one) ?? rivals[0];
  const [rival, ahead, level, behind] = meetings.find(([who]) => who === other) ?? meetings[0];
  /** @param {[string, ...unknown[]][]} people @returns {[string, string][]} */
  const choices = (people) => people.map(([who]) => [who, who]);
  return html`
    <section class="card">
      <h2>Head to head</h2>
      <div class="pair">
        ${select("Player", choices(rivals), name, (who) => setPair([who, rival]))}
        ${select("Against", choices(meetings), rival, (who) => setPair([name, who]))}
      </div>
      <p class="duel">
        <span><b>${ahead}</b><bdi>${name} ahead</bdi></span><span><b>${level}</b>level</span><span><b>${behind}</b><bdi>${rival} ahead</bdi></span>
      </p>
      <p class="split" aria-hidden="true">
        ${[ahead, level, behind].map((count, at) => html`<i style=${{ flexGrow: count, background: [colourOf(0), "var(--line)", colourOf(1)][at] }} />`)}
      </p>
    </section>`;
}

/** @param {Figures} figures */
function cards({ evening, card, league, rule, players, wins, ratings, averages, records, rivals }) {
  if (!wins.length) return html`<p class="empty">Finish a game, and its figures will be here.</p>`;
  return html`
    <${TableCard} table=${evening}>
      ${card && html`
        <p class="starter">
          <button onClick=${() => shareCard(card)}>${icon("share")}Share the evening</button><span class="aside">${dayText(card.date)}</span>
        </p>`}
    <//>
    <${Wins} wins=${wins} />
    <${TableCard} table=${league}><p class="aside">${rule}.</p><//>
    ${rivals.length > 0 && html`<${HeadToHead} rivals=${rivals} />`}
    ${ratings && html`<section class="card"><${Chart} data=${ratings} /></section>`}
    <${TableCard} table=${players} />
    ${averages.map((table) => html`<${TableCard} key=${table.title} table=${table} />`)}
    ${records.rows.length > 0 && html`
      <section class="card">
        <h2>${records.title}</h2>
        <ul class="records">${records.rows.map(([game, feat, points, holder, day]) => html`
          <li><span><bdi>${game}</bdi>: ${String(feat).toLowerCase()}<small><bdi>${holder}</bdi> ${day}</small></span><b>${points}</b></li>`)}
        </ul>
      </section>`}`;
}

export function StatisticsPage() {
  const [[game, year], setFilter] = useState(["", ""]);
  const [figures, setFigures] = useState(/** @type {Figures | null} */ (null));
  const [progress, setProgress] = useState(/** @type {number[] | null} */ ([0, 0]));
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = true;
    setProgress([0, 0]);
    ask("figures.of", [game, year], (...done) => done[1] && setProgress(done))
      .then((found) => wanted && setFigures(found), (error) => setProblem(sentence(error)))
      .finally(() => wanted && setProgress(null));
    return () => { wanted = false; };
  }, [game, year, ui.edition]);
  /** @param {string[]} names @param {string} all @returns {[string, string][]} */
  const choices = (names, all) => ["", ...names].map((name) => [name, name || all]);
  return html`
    <${Bar} title="Statistics" />
    <main class="page" aria-busy=${Boolean(progress)} tabindex="0">
      ${figures && figures.games.length > 0 && html`
        <div class="pair">
          ${select("Game", choices(figures.games, "All games"), game, (name) => setFilter([name, year]))}
          ${select("Year", choices(figures.years, "All years"), year, (name) => setFilter([game, name]))}
        </div>`}
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      ${progress ? html`<${Working} done=${progress[0]} total=${progress[1]} what="Counting" />` : figures && cards(figures)}
    </main>
    <${Tabs} />`;
}
