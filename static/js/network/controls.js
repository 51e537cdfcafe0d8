/** @import { Game } from "./types.js" */
import { find, setText, shortcut } from "../dom.js";

const EASY_ZOOM = 0.35;

/** The buttons and keys round the board, and the line that says what to do next. @param {Game} game */
export function attachControls({ store, timeline, renderer: { camera }, orders }) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#resign-dialog");
  const actions = {
    "#end-turn": () => orders.endTurn(),
    "#skip": () => timeline.skip(),
    "#resign": () => dialog.showModal(),
    "#confirm-resign": () => orders.resign(),
  };
  for (const [id, act] of Object.entries(actions)) find(id).addEventListener("click", act);
  // A clicked button doesn't take the focus, so Enter still ends the turn afterwards.
  addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
  });
  for (const key of ["e", "Enter"]) shortcut(key, actions["#end-turn"], "End your turn");
  shortcut(" ", actions["#skip"], "Skip the animation");
  shortcut("Escape", () => orders.tap(null), "Cancel");

  // On a phone the zoom buttons cover nodes, so they wait until they are of use.
  camera.changed.on(() => {
    find(".zoom").classList.toggle(
      "needless",
      camera.fitted && (camera.zoom > EASY_ZOOM || !!store.state.result),
    );
  });

  function advice() {
    const { seat, options, result } = store.state;
    if (result) return "The last moves are playing.";
    if (seat === null) return "You are watching this game.";
    if (!orders.isMyTurn) return "The others are moving.";
    if (timeline.busy) return "Keep tapping: attacks chain.";
    if (orders.aimed.length) return "Tap the target again to attack.";
    if (orders.selected !== null) return "Tap a marked node, or drag through several.";
    const canAttack = Object.keys(options?.attacks ?? {}).length;
    return canAttack ? "Tap one of your ringed stacks." : "No attacks left. End your turn.";
  }

  function update() {
    const { seat, result } = store.state;
    find("#end-turn").ariaDisabled = `${!orders.canEnd}`;
    find("#skip").ariaDisabled = `${!timeline.busy}`;
    find("#skip").hidden = orders.isMyTurn;
    find("#next-stack").hidden = !orders.isMyTurn;
    find("#end-turn").hidden = seat === null;
    find("#resign").hidden = seat === null || (!!result && !timeline.busy);
    if (result) dialog.close();
    setText(find("#advice"), advice());
  }

  orders.changed.on(update);
  update();
}
