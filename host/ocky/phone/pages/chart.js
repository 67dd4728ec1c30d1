// @ts-check
// A line for each side or player, drawn by uPlot.

import { useEffect, useRef } from "./hooks.js";
import { colourOf, html } from "./parts.js";
import { view } from "./state.js";

/** @import uPlot from "./uplot.js" */

const HEIGHT = 200;
const DASHES = [[], [], [8, 4], [2, 4]]; // so that colour is not all that tells lines apart
const dark = matchMedia("(prefers-color-scheme: dark)");

/** @param {{ data: Lines }} props */
export function Chart({ data }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    /** @type {uPlot | undefined} */
    let plot;
    let wanted = true;
    /** @param {string} colour a CSS variable, which a canvas cannot take */
    const resolved = (colour) => () => {
      element.style.color = colour;
      return getComputedStyle(element).color;
    };
    const axis = { stroke: resolved("var(--faint)"), ticks: { show: false }, font: "12px system-ui", grid: { stroke: resolved("var(--line)"), width: 1 } };
    const observer = new ResizeObserver(() => plot?.setSize({ width: element.clientWidth, height: HEIGHT }));
    const recolour = () => plot?.redraw();
    void import("./uplot.js").then(({ default: Plot }) => {
      if (!wanted) return;
      plot = new Plot({
        width: element.clientWidth,
        height: HEIGHT,
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false } },
        axes: [{ ...axis, grid: { show: false }, size: 28, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000] }, { ...axis, size: 46 }],
        series: [{}, ...data.lines.map((_, at) => ({
          stroke: resolved(colourOf(at)), width: 2.5, dash: DASHES[at % DASHES.length], points: { show: false },
        }))],
      }, [data.steps, ...data.lines], element);
      observer.observe(element);
    });
    dark.addEventListener("change", recolour);
    return () => {
      wanted = false;
      observer.disconnect();
      dark.removeEventListener("change", recolour);
      plot?.destroy();
    };
  }, [data, view.settings.theme]);
  return html`
    <figure class="chart">
      <figcaption>${data.title}</figcaption>
      <div ref=${holder} role="img" aria-label="A line for each, ending at the figures below" />
      <ul>${data.names.map((name, at) => html`
        <li style=${{ "--own": colourOf(at) }} data-dash=${at % DASHES.length}><bdi>${name}</bdi> <b>${data.lines[at].at(-1)}</b></li>`)}
      </ul>
    </figure>`;
}
