/** @import { NetworkTimeline, Viewer } from "./types.js" */
import { element, find, setText } from "../dom.js";
import { emblem, nameOf, tint } from "../factions.js";
import { nodeCounts } from "./reducer.js";

/** Fills in game/_standings.html. @param {HTMLElement} root @param {NetworkTimeline} timeline @param {Viewer} viewer */
export function attachStandings(root, timeline, viewer) {
  const [bar, list] = [find(".shares", root), find("ol", root)];
  /** @type {ReturnType<typeof entry>[]} */
  let entries = [];

  /** @param {number} seat */
  function entry(seat) {
    const [nodes, income] = [element("b", "nodes"), element("span", "income")];
    const name = element("span", "name", nameOf(seat, viewer));
    const unit = (/** @type {string} */ word) => element("span", "visually-hidden", word);
    const row = element("li", "", emblem(seat), name, nodes, unit("nodes, income"), income);
    return { row: tint(row, seat), share: tint(element("span", ""), seat), nodes, income };
  }

  function update() {
    const { view } = timeline;
    const counts = nodeCounts(view);
    if (entries.length !== counts.length) {
      entries = counts.map((_, seat) => entry(seat));
      list.replaceChildren(...entries.map(({ row }) => row));
      bar.replaceChildren(...entries.map(({ share }) => share));
    }
    // The share that starts at the left edge is the one that the win line measures.
    const first = (view.seat === null ? null : viewer.seat) ?? counts.indexOf(Math.max(...counts));
    entries.forEach(({ row, share, nodes, income }, seat) => {
      setText(nodes, `${counts[seat]}`);
      setText(income, `+${view.incomes[seat]}`);
      row.classList.toggle("moving", seat === view.seat);
      row.classList.toggle("out", !counts[seat]);
      Object.assign(share.style, { flexGrow: counts[seat], order: seat === first ? -1 : 0 });
    });
    const goal = find(".goal", root);
    goal.style.width = `${(100 * view.map.winAt) / view.owners.length}%`;
    setText(goal, `${view.map.winAt} nodes win`);
  }

  timeline.changed.on(update);
  update();
}
