/** @import { Assisted } from "./types.js" */
import { find } from "../dom.js";
import { getPreference, setPreference, watchPreference } from "../preferences.js";
import { bind } from "./buttons.js";
import { tag } from "./marks.js";
import { watchPointedNode } from "./pointer.js";
import { percent } from "./wording.js";

const HOW = "Point at a node, or hold a finger on it, for the chance that each attack captures.";

/** The capture chance of each attack from or on the node that is pointed at. @param {Assisted} game */
export function attachOdds({ renderer, timeline, store, orders, asker, panel }) {
  const button = find("#odds");
  /** @type {number | null} */
  let pointed = null;
  let isDeclined = false;
  let drawn = "[]";
  const isOn = () => getPreference("odds") && !isDeclined;

  /** Each goes over its target or, where several stacks share one, over its stack. @returns {[node: number, chance: number][]} */
  function listOdds() {
    const odds = asker.answer("odds") ?? {};
    const attacks = Object.entries(odds).flatMap(([from, targets]) =>
      Object.entries(targets ?? {}).map(([to, chance]) => ({ from: +from, to: +to, chance })),
    );
    const near = attacks.filter(({ from, to }) => from === pointed || to === pointed);
    const aimed = near.filter(({ from }) => from === orders.selected);
    const shown = aimed.length ? aimed : near;
    return shown.map(({ from, to, chance }) => [to === pointed && shown[1] ? from : to, chance]);
  }

  function update() {
    button.ariaPressed = `${isOn()}`;
    const isShown = isOn() && !timeline.busy;
    // Merely opening a map stores nothing, so a draft waits until a node is pointed at.
    if (isShown && (store.state.socket || pointed !== null)) asker.ask("odds");
    const odds = isShown ? listOdds() : [];
    if (JSON.stringify(odds) === drawn) return;
    drawn = JSON.stringify(odds);
    const labels = odds.map(([node, chance]) => tag(node, percent(chance), "--warning"));
    renderer.setMarks("odds", labels);
  }

  bind(button, "o", () => {
    const wasOn = isOn();
    isDeclined = false;
    setPreference("odds", !wasOn);
    panel.say(...(wasOn ? [] : [HOW]));
  });
  watchPointedNode(renderer, isOn, (node) => {
    pointed = node;
    update();
  });
  store.refused.on(() => {
    pointed = null;
  });
  asker.declined.on(({ assist }) => {
    isDeclined ||= assist === "odds";
    update();
  });
  asker.answered.on(update);
  orders.changed.on(update);
  watchPreference("odds", update);
}
