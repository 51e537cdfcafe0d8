/** @import { Game } from "./types.js" */
import { element, find } from "../dom.js";
import { counted } from "../factions.js";
import { armies, describeEvent, describeNode } from "./wording.js";

const LINES_KEPT = 20;

/** Tells a screen reader what happens, and what can be done next. @param {Game} game */
export function attachAnnouncements({ store: { state }, timeline, orders }) {
  const log = find("#announcements");
  let lastPrompt = "";

  /** @param {string} text */
  function say(text) {
    if (text) log.append(element("p", "", text));
    if (log.children.length > LINES_KEPT) log.children[0].remove();
  }

  function prompt() {
    const { selected, targets, aimed } = orders;
    const { view, options } = state;
    if (aimed.length) return `Choose node ${aimed.at(-1)} again to attack.`;
    if (selected !== null) {
      const list = targets.map((node, i) => `Key ${i + 1}: ${describeNode(node, view, state)}.`);
      return `Node ${selected} is selected, with ${armies(view.armies[selected])}. ${list.join(" ")}`;
    }
    const stacks = Object.keys(options?.attacks ?? {}).length;
    const choice = stacks ? `${counted(stacks, "stack")} can attack: press N.` : "No attacks left.";
    return `${choice} E ends your turn, for ${armies(options?.group.length ?? 0)}.`;
  }

  function update() {
    if (timeline.busy || !orders.isMyTurn) return;
    const now = prompt();
    if (now !== lastPrompt) say(now);
    lastPrompt = now;
  }

  timeline.played.on(({ event }) => {
    say(describeEvent(event, timeline.view, state));
    lastPrompt = "";
  });
  orders.changed.on(update);
  update();
}
