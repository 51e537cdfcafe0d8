/** @import { Point } from "../boxes.js" */
/** @import { CustomMark } from "./style.js" */
/** @import { Game } from "./types.js" */
import { find, shortcut } from "../dom.js";
import { cased, outlined, square, write } from "./brushes.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };
const MOST_TARGETS = 8;

/** Playing without a pointer: stack by stack and number by number, or with the arrows. @param {Game} game */
export function attachKeyboard({ store, timeline, renderer, orders }) {
  const choices = find("#choices");
  const { nodes } = renderer.board;
  let isTyping = false;
  let marked = "";

  /** @param {Element | null} button */
  const nodeOf = (button) => Number(button?.getAttribute("data-node") ?? Number.NaN);
  /** @param {number[]} wanted */
  const reveal = (wanted) => renderer.camera.reveal(wanted.map((node) => nodes[node]));

  /** @param {1 | -1} step */
  function selectStack(step) {
    if (!orders.isMyTurn || store.pending) return timeline.skip();
    const stacks = Object.keys(store.state.options?.attacks ?? {}).map(Number);
    if (step < 0) stacks.reverse();
    const { selected } = orders;
    const next = stacks.find((node) => selected === null || (node - selected) * step > 0);
    orders.tap(next ?? stacks[0] ?? null);
    if (orders.selected !== null) reveal([orders.selected, ...orders.targets]);
  }

  /** @param {number} index */
  function attack(index) {
    // While a battle awaits its answer, the numbers on screen are about to change.
    if (!store.pending && index < orders.targets.length) orders.tap(orders.targets[index]);
  }

  /** Focuses the nearest choice that lies that way. @param {Point} way */
  function moveFocus([dx, dy]) {
    const buttons = [...choices.querySelectorAll("button")];
    const from = nodes[nodeOf(document.activeElement)] ?? nodes[orders.selected ?? -1];
    if (!from) return buttons[0]?.focus();
    const costs = buttons.map((button) => {
      const [x, y] = nodes[nodeOf(button)].map((value, axis) => value - from[axis]);
      const ahead = x * dx + y * dy;
      return ahead > 0 ? ahead + 2 * Math.abs(x * dy - y * dx) : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) buttons[costs.indexOf(least)].focus();
  }

  function update() {
    const isShown = isTyping && orders.isMyTurn && !timeline.busy;
    const targets = isShown ? orders.targets : [];
    const focused = isShown ? [nodeOf(document.activeElement)].filter((node) => node >= 0) : [];
    const now = JSON.stringify([targets, focused]);
    if (now === marked) return;
    marked = now;
    renderer.setMarks("keyboard", [...focused.map(cursor), ...targets.map(keycap)]);
    reveal([...targets, ...focused]);
  }

  shortcut("n", () => selectStack(1), "Select the next stack that can attack");
  shortcut("p", () => selectStack(-1), "Select the previous one");
  for (let i = 0; i < MOST_TARGETS; i++) {
    shortcut(`${i + 1}`, () => attack(i), "Attack the target with that number");
  }
  for (const [key, way] of Object.entries(ARROWS)) {
    shortcut(key, () => moveFocus(way), "Go to a stack or a target; Enter then chooses it");
  }
  find("#next-stack").addEventListener("click", () => selectStack(1));
  for (const type of ["keydown", "pointerdown"]) {
    const notice = () => {
      isTyping = type === "keydown";
      update();
    };
    addEventListener(type, notice, { capture: true });
  }
  for (const type of ["focusin", "focusout"]) choices.addEventListener(type, update);
  orders.changed.on(update);
}

/** @param {number} node @returns {CustomMark} */
const cursor = (node) => ({
  node,
  draw: (ctx, board, { hud }) =>
    cased(ctx, square(board.nodes[node], 46), hud["--text"] ?? "#fff", 4, hud["--ground"]),
});

/** @param {number} node @param {number} index @returns {CustomMark} */
const keycap = (node, index) => ({
  node,
  draw(ctx, board, { hud }) {
    /** @type {Point} */
    const at = [board.nodes[node][0] - 31, board.nodes[node][1] - 31];
    outlined(ctx, square(at, 14), hud["--text"] ?? "#fff", hud["--ground"], 2);
    write(ctx, `${index + 1}`, at, { font: "monospace", size: 22, ink: hud["--ground"] });
  },
});
