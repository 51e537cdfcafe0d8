/** @import { Battle, Game } from "./types.js" */
import { element, find } from "../dom.js";
import { counted, emblem, nameOf } from "../factions.js";

const ROUNDS_KEPT = 3;

/** A summary of each round, with a line for each rival's turn that points at its battles. @param {Game} game */
export function attachReports({ store, timeline, renderer }) {
  const log = find("#reports");
  const { state } = store;
  /** Each rival's battles since the last summary. @type {Map<number, Battle[]>} */
  const turns = new Map();

  /** @param {Battle[]} battles */
  const countLosses = (battles) =>
    battles.filter(({ captured, defender }) => captured && defender === state.seat).length;

  /** @param {Battle[]} battles */
  function point(battles) {
    renderer.setMarks(
      "report",
      battles.map(({ source, target, captured }) => ({
        kind: captured ? "aimed" : "target",
        from: source,
        node: target,
      })),
    );
  }

  /** @param {[number, Battle[]]} turn */
  function describeTurn([seat, battles]) {
    const taken = battles.filter((battle) => battle.captured);
    const lost = countLosses(battles);
    const yours = lost ? `, ${lost} of yours` : "";
    const words = `${nameOf(seat, state)} took ${taken.length || "nothing"}${yours}`;
    const figure = Object.assign(element("b", "", `+${taken.length}`), { ariaHidden: "true" });
    const line = element("button", lost ? "hurt" : "", emblem(seat), element("span", "", words));
    line.append(figure);
    line.addEventListener("click", () => {
      point(battles);
      const worst = battles.find((battle) => countLosses([battle])) ?? taken[0] ?? battles[0];
      renderer.camera.reveal([renderer.board.nodes[worst.target]]);
    });
    line.addEventListener("mouseenter", () => point(battles));
    for (const type of ["mouseleave", "blur"]) line.addEventListener(type, () => point([]));
    return line;
  }

  /** @param {number} round */
  function report(round) {
    const lost = countLosses([...turns.values()].flat());
    const loss =
      state.seat === null ? "" : `: you lost ${lost ? counted(lost, "node") : "nothing"}`;
    const heading = element("p", "", `Round ${round}${loss}`);
    log.prepend(element("div", "report", heading, ...[...turns].map(describeTurn)));
    log.children[ROUNDS_KEPT]?.remove();
    log.scrollTop = 0;
    turns.clear();
  }

  store.moved.on(() => {
    document.getElementById("notice")?.remove();
    point([]);
  });
  renderer.canvas.addEventListener("pointerup", () => point([]));
  timeline.played.on(({ event, before }) => {
    if (event.type === "battle" && event.seat !== state.seat) {
      turns.set(event.seat, [...(turns.get(event.seat) ?? []), event]);
    }
    if (event.type === "end" && turns.size) report(before.round);
    if (event.type !== "turn") return;
    const isDue = state.seat === null ? event.round > before.round : event.seat === state.seat;
    if (isDue) report(Math.max(event.round - 1, 1));
  });
}
