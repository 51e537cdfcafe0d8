// Says what to do next. Each lesson is read off the position, so no roll of the dice can strand it.
/** @import { Battle } from "../types.js" */
import { find, setText } from "../../dom.js";
import { createGame } from "../game.js";
import { nodeCounts } from "../reducer.js";
import { TutorialLine } from "./line.js";

export const game = createGame(new TutorialLine());
const { store, timeline, orders } = game;
/** The pupil's battles in this turn. @type {Battle[]} */
let battles = [];
let hasCaptured = false;

/** @returns {[title: string, text: string]} */
function lesson() {
  const { view, options, result } = store.state;
  if (result?.winner === 0)
    return ["Victory", "Attack, chain, and keep one big group: that’s all."];
  if (result) return ["The coins went against you", "That happens to everyone. Have another go."];
  const [held, joined] = [nodeCounts(view)[0], view.incomes[0]];
  const canAttack = Object.keys(options?.attacks ?? {}).length > 0;
  if (battles.at(-1)?.captured === false) {
    const onward = canAttack ? "Try another stack, or end" : "End";
    const text = `Any attack can fail on the coins. ${onward} your turn: your largest group earns an army for each of its ${joined} nodes.`;
    return ["Repulsed", text];
  }
  if (!hasCaptured && canAttack) {
    return orders.selected === null
      ? [
          "1 of 4: Attack",
          "Your home is at the bottom. A stack of two or more armies can attack: tap your ringed one.",
        ]
      : [
          "1 of 4: Attack",
          "Tap the marked rival. Each shot is a coin toss, so the bigger stack usually wins.",
        ];
  }
  if (view.round === 1 && held > joined && canAttack) {
    const text =
      "All but one army moved in, ready to go on. Take the next node, and link up with your two beyond it.";
    return ["2 of 4: Chain", text];
  }
  if (view.round === 1) {
    const state =
      held > joined
        ? `Only ${joined} of your ${held} nodes are joined`
        : `Joined up, you earn ${joined} instead of 3`;
    const text = `Only your largest group earns: an army for each node. ${state}. Press End turn.`;
    return ["3 of 4: Grow", text];
  }
  const advice = canAttack
    ? "Drag from a stack through several rivals to chain in one go."
    : "End your turn for more armies.";
  return ["4 of 4: Win", `You hold ${held} nodes, and ${view.map.winAt} win. ${advice}`];
}

function update() {
  const isOver = !!store.state.result;
  if (timeline.busy || store.pending) return;
  const [title, text] = lesson();
  setText(find("#lesson h2"), title);
  setText(find("#lesson p"), text);
  if (!isOver || !find("#ending").hidden) return;
  find("#controls").hidden = true;
  find("#ending").hidden = false;
  find("#ending .primary").focus();
}

timeline.played.on(({ event }) => {
  if (event.type === "turn") battles = [];
  if (event.type !== "battle" || event.seat !== store.state.seat) return;
  battles.push(event);
  hasCaptured ||= event.captured;
});
orders.changed.on(update);
update();
