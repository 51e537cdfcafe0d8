// The overlay of what a computer has in mind.
/** @import { Overlay, Renderer } from "./renderer.js" */
/** @import { Torus } from "./torus.js" */
/** @import { Cast, Thinking } from "./types.js" */
import { find } from "../dom.js";
import { FACTIONS } from "../factions.js";
import { arc, cased, fill, lines, stroke } from "../pens.js";
import { regionOf, slip, trace } from "./art/notes.js";
import { INK } from "./art/palette.js";

/** By their classes in the legend of conquest/_map.html. @type {Record<string, string>} */
const INKS = {
  held: "#4ade80",
  contested: "#ffd23d",
  target: "#ff5a4a",
  empty: "#d9d9d9",
  frontier: "#d98cff",
  ferry: "#8fe3f0",
};

/** @param {Torus} torus @param {Thinking} thinking @returns {Overlay} */
function showThinking(torus, { islands, frontier, targets, ferries }) {
  const regions = islands.map(({ tiles, status }) => ({
    ...regionOf(torus, tiles, true),
    ink: INKS[status],
  }));
  const edge = regionOf(torus, frontier);
  const crossings = ferries
    .filter(({ tiles }) => tiles.length)
    .map(({ tiles, load }) => ({ points: trace(torus, tiles), load }));
  const lanes = lines(...crossings.map(({ points }) => points));
  return {
    below(ctx) {
      for (const { area, edge, ink } of regions) {
        fill(ctx, area, ink, 0.2);
        stroke(ctx, edge, ink, 2);
      }
      fill(ctx, edge.area, INKS.frontier, 0.32);
      ctx.setLineDash([7, 8]);
      cased(ctx, lanes, INKS.ferry, 2.5, INK);
    },
    above(ctx, pieces) {
      for (const { tile, purpose } of targets) {
        const [x, y] = pieces.centreOf(tile);
        cased(ctx, arc([x, y], 23), purpose === "defend" ? INKS.held : INKS.target, 2.5, INK);
        slip(ctx, purpose, [x, y + 27], { size: 10 });
      }
      for (const { points, load } of crossings) {
        slip(ctx, `${load} aboard`, points[points.length - 1], { size: 10, paper: INKS.ferry });
      }
    },
  };
}

/**
 * Fills in the choice of whose thinking to show. Returns what shows it afresh.
 * @param {Renderer} renderer @param {Cast} cast @param {(seat: number) => Promise<Thinking | null>} fetchThinking
 */
export function attachThinking(renderer, { computers }, fetchThinking) {
  /** @type {HTMLSelectElement} */
  const choice = find("#thinking");
  const legend = find("#legend");
  let asked = 0;
  for (const [name, ink] of Object.entries(INKS))
    find(`.${name}`, legend).style.setProperty("--ink", ink);
  for (const [seat, level] of computers.entries()) {
    if (level) choice.add(new Option(FACTIONS[seat], `${seat}`));
  }
  find("#thinking-field").hidden = choice.length < 2;

  async function refresh(isChosen = false) {
    const question = ++asked;
    const thinking = choice.value ? await fetchThinking(+choice.value).catch(() => null) : null;
    if (question !== asked) return;
    legend.hidden = !thinking;
    renderer.setOverlay("thinking", thinking && showThinking(renderer.torus, thinking));
    const focus = thinking?.targets[0]?.tile ?? thinking?.frontier[0];
    if (isChosen && focus !== undefined) renderer.camera.revealTile(focus);
  }

  choice.addEventListener("change", () => {
    choice.blur(); // The keys belong to the map again.
    refresh(true);
  });
  return () => refresh();
}
