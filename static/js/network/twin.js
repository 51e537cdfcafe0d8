/** @import { Game } from "./types.js" */
import { element, find, setText } from "../dom.js";
import { describeNode } from "./wording.js";

/** The board as text: a button for each choice on offer, and a line for each node. @param {Game} game */
export function attachTwin({ store, timeline, renderer, orders }) {
  const { state } = store;
  const choices = find("#choices");
  const lines = renderer.board.nodes.map(() => element("li", ""));
  const neighbours = lines.map((_, node) =>
    state.view.map.links.flatMap(([a, b]) => (a === node ? [b] : b === node ? [a] : [])),
  );
  /** @param {number} node */
  const describe = (node) => describeNode(node, timeline.view, state);
  let offered = "";

  /** @returns {[node: number | null, label: string][]} */
  function listChoices() {
    const { selected, targets } = orders;
    if (!orders.isMyTurn) return [];
    const stacks = Object.keys(state.options?.attacks ?? {}).map(Number);
    if (selected === null) return stacks.map((node) => [node, `Select ${describe(node)}`]);
    /** @type {[number, string][]} */
    const attacks = targets.map((node) => [node, `Attack ${describe(node)}`]);
    return [...attacks, [null, `Deselect ${describe(selected)}`]];
  }

  /** @param {[number | null, string]} choice */
  function makeButton([node, label]) {
    const button = element("button", "", label);
    button.dataset.node = `${node ?? orders.selected}`;
    button.addEventListener("click", () => orders.tap(node));
    return button;
  }

  function offer() {
    const listed = listChoices();
    if (JSON.stringify(listed) === offered) return;
    offered = JSON.stringify(listed);
    const hadFocus = choices.contains(document.activeElement);
    choices.replaceChildren(...listed.map(makeButton));
    if (hadFocus) (choices.querySelector("button") ?? choices).focus({ preventScroll: true });
  }

  function update() {
    if (timeline.busy && orders.isMyTurn) return;
    offer();
    if (timeline.busy) return;
    const { group = [], gains = {} } = state.options ?? {};
    lines.forEach((line, node) => {
      const gain = gains[node] ? `, to receive ${gains[node]}` : "";
      const role = group.includes(node) ? `, in your largest group${gain}` : "";
      setText(line, `${describe(node)}${role}. Linked to ${neighbours[node].join(", ")}.`);
    });
  }

  // A held Enter would run through attack after attack.
  choices.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  find("#nodes").replaceChildren(...lines);
  orders.changed.on(update);
  update();
}
