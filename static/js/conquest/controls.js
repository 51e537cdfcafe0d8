/** @import { Game } from "./types.js" */
import { find, setText, shortcut } from "../dom.js";
import { counted } from "../factions.js";
import { confirm } from "./confirm.js";
import { describeRoute, describeTile, describeWay } from "./wording.js";

const PROMPTS = {
  go: "Choose where to go.",
  patrol: "Choose the patrol’s far end.",
  rally: "Choose where new units gather.",
};

/** The buttons below the panel, and the line that says what to do next. @param {Game} game */
export function attachControls({ commander, store, timeline, renderer: { torus } }) {
  const { state } = store;
  const undo = () => state.options?.undo && commander.send("undo");
  /** Why the last order stopped. */
  let halt = "";

  async function resign() {
    const detail = "Your units vanish, your cities turn neutral, and it counts as a loss.";
    const isSure = await confirm("Surrender?", detail, "Surrender", true);
    if (isSure && !store.pending) store.send("resign");
  }

  const actions = {
    "#undo": undo,
    "#next-unit": () => commander.selectNext(),
    "#skip": () => timeline.skip(),
    "#end-turn": () => commander.endTurn(),
    "#resign": resign,
  };
  for (const [id, act] of Object.entries(actions)) find(id).addEventListener("click", act);
  shortcut("u", undo, "Undo the last step");
  // A clicked button doesn't take the focus, so Space and Enter keep their meaning afterwards.
  addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
  });

  /** @param {number} tile */
  function describeAim(tile) {
    const { card, route, mode, unit, isPinned, isMyTurn } = commander;
    const way = mode ? undefined : card?.steps.find((each) => each.tile === tile);
    const what = `${describeTile(tile, state.view, state)} at ${torus.nameOf(tile)}.`;
    if (way) return `${what} ${describeWay(way)}.`;
    if (!unit || !route || tile === unit.tile) return what;
    return `${what} ${describeRoute(route)}${isPinned && isMyTurn && !mode ? " Tap again to go." : ""}`;
  }

  function advice() {
    const { aimed, mode, route, unit } = commander;
    const { options, view, seat, result } = state;
    if (result) return "The last moves are playing.";
    if (aimed !== null && (state.seat !== null || !state.computers.includes(null)))
      return describeAim(aimed);
    if (seat === null) return "You are watching this game.";
    if (view.out.includes(seat)) return "You are out. The replay opens when the game ends.";
    if (!commander.isMyTurn) return "The others are moving.";
    if (mode) return PROMPTS[mode];
    if (halt) return halt;
    if (view.countdown !== null)
      return `Take a city within ${counted(view.countdown, "turn")}, or you are out.`;
    if (unit?.order && route) return describeRoute(route);
    return options?.ready
      ? `${counted(options.ready, "unit")} to move.`
      : "All have moved. End your turn.";
  }

  function update() {
    const { seat, options, view, result } = state;
    const isPlaying = seat !== null && !view.out.includes(seat) && !result;
    for (const id of ["#list-cities", "#undo", "#end-turn", "#resign"])
      find(id).hidden = !isPlaying;
    find("#next-unit").hidden = !commander.isMyTurn;
    find("#skip").hidden = commander.isMyTurn;
    find("#next-unit").ariaDisabled = `${!options?.ready}`;
    find("#undo").ariaDisabled = `${!options?.undo}`;
    find("#end-turn").ariaDisabled = `${!commander.isMyTurn}`;
    find("#end-turn").classList.toggle("due", commander.isMyTurn && !options?.ready);
    setText(find("#advice"), advice());
  }

  store.moved.on(({ own }) => {
    if (own) document.getElementById("notice")?.remove();
    halt = own?.events.findLast((event) => event.type === "halt")?.text ?? "";
    update();
  });
  commander.changed.on(update);
}
