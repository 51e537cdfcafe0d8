/** @import { CustomMark } from "./style.js" */
/** @import { Game, Options } from "./types.js" */
import { find, setText } from "../dom.js";
import { getPreference, watchPreference } from "../preferences.js";
import { arc, cased, outlined, write } from "./brushes.js";

/** Outlines the largest group, and shows what ending the turn would add to it. @param {Game} game */
export function attachForecast({ store, timeline, renderer, orders }) {
  /** @type {Options | null} */
  let marked = null;
  // A pan repaints everything on every frame, and a big group's outline would slow that.
  let isPanning = false;

  /** @param {Options} options @returns {CustomMark[]} */
  function marksOf({ group, gains }) {
    const members = new Set(group);
    const { board } = renderer;
    /** @param {number} _node @param {number} beyond */
    const isOutside = (_node, beyond) => !members.has(beyond);
    const rim = group.filter((node) => board.map.cells[node].some((at) => isOutside(node, at[2])));
    return [
      ...rim.map((node) => outline(node, board.edges([node], isOutside))),
      ...Object.entries(gains).map(([node, armies]) => badge(Number(node), armies)),
    ];
  }

  function update() {
    // The latest position would give away a battle that is still playing.
    if (orders.isMyTurn && timeline.busy) return;
    const options = orders.isMyTurn ? store.state.options : null;
    setText(find("#income"), options ? `+${options.group.length}` : "");
    const wanted = getPreference("forecast") && !isPanning ? options : null;
    if (wanted !== marked) renderer.setMarks("forecast", wanted ? marksOf(wanted) : []);
    marked = wanted;
  }

  /** @param {boolean} panning */
  function setPanning(panning) {
    isPanning = panning;
    update();
  }

  renderer.camera.changed.on(() => setPanning(renderer.camera.isHeld));
  renderer.canvas.addEventListener("lostpointercapture", () => setPanning(false));
  orders.changed.on(update);
  watchPreference("forecast", update);
}

/** @param {number} node @param {Path2D} path @returns {CustomMark} */
const outline = (node, path) => ({
  node,
  draw(ctx, _board, { hud }) {
    ctx.setLineDash([0.1, 9]);
    cased(ctx, path, hud["--text"] ?? "#fff", 3.5, hud["--ground"]);
  },
});

/** @param {number} node @param {number} armies @returns {CustomMark} */
const badge = (node, armies) => ({
  node,
  draw(ctx, board, { hud }) {
    const [x, y] = board.nodes[node];
    const ink = hud["--text"] ?? "#fff";
    outlined(ctx, arc([x + 29, y + 27], 14), hud["--ground"], ink, 1.5);
    const size = armies > 9 ? 13 : 17;
    write(ctx, `+${armies}`, [x + 29, y + 27], { font: "system-ui, sans-serif", size, ink });
  },
});
