/** @import { Assisted, Hint } from "./types.js" */
import { element, find } from "../dom.js";
import { bind } from "./buttons.js";
import { arrow, bestMove, label, nodesOf } from "./marks.js";
import { nameMove, percent } from "./wording.js";

/** The best move and the runners-up, on the board and in words. @param {Assisted} game */
export function attachHint({ store, timeline, renderer, orders, asker, panel }) {
  const button = find("#hint");
  let isWanted = false;
  let isForNext = false;
  /** @type {Hint[] | undefined} */
  let shown;

  /** @param {Hint[]} hints */
  function draw([best, ...others]) {
    renderer.setMarks("hint", [
      ...others.flatMap(({ action }) => arrow(action, { colour: "--text", thin: true })),
      ...bestMove(best.action),
      ...others.flatMap(({ action, chance }) => label(action, percent(chance), "--muted")),
      ...label(best.action, percent(best.chance), "--accent"),
    ]);
  }

  /** @param {string} action */
  function bringIntoView(action) {
    const { camera, board } = renderer;
    const ends = nodesOf(action);
    if (!ends) return;
    const middle = board.along(ends.from, ends.node, 0.5);
    const [x, y] = camera.toScreen(middle);
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) camera.centreOn(middle);
  }

  /** @param {Hint[]} hints */
  function tell([best, ...others]) {
    const { view } = store.state;
    const rows = others.map(({ action, chance, reason }) => {
      const name = element("span", "", `${nameMove(action, view).replace(/^attack /, "")} `);
      // An attack's chance is on the board too, so a small screen lists only the end of the turn.
      const row = element("li", action === "end" ? "" : "drawn", name);
      row.append(element("b", "", percent(chance)));
      return Object.assign(row, { title: reason });
    });
    const move = element("b", "move", nameMove(best.action, view));
    const chance = element("b", "", `${percent(best.chance)} to win.`);
    panel.say(element("p", "", move, ` — ${best.reason}. `, chance), element("ul", "", ...rows));
  }

  function update() {
    button.ariaDisabled = `${!store.state.options}`;
    if (isWanted) asker.ask("hints");
    const hints = isWanted && !timeline.busy ? asker.answer("hints") : undefined;
    button.ariaBusy = `${isWanted && !hints}`;
    if (hints === shown) return;
    shown = hints;
    find("#end-turn").classList.toggle("hinted", hints?.[0].action === "end");
    if (!hints) return renderer.setMarks("hint", []);
    draw(hints);
    bringIntoView(hints[0].action);
    tell(hints);
  }

  /** @param {boolean} wanted */
  function want(wanted) {
    isWanted = wanted;
    update();
  }

  bind(button, "h", () => {
    if (shown) panel.say();
    // Asked during one's own battle, it is for the position that the battle leaves.
    const wanted = !shown && !!store.state.options;
    isForNext = wanted && !!store.pending;
    if (wanted) timeline.skip();
    want(wanted);
  });
  store.moved.on(() => {
    const wanted = isForNext && !!store.state.options;
    isForNext = false;
    want(wanted);
  });
  store.refused.on(() => want(false));
  asker.declined.on(({ assist }) => assist === "hints" && want(false));
  asker.answered.on(update);
  orders.changed.on(update);
  update();
}
