/** @import { Viewer } from "./protocol.js" */
/** @import { Timeline } from "./timeline.js" */
import { element, find, reducedMotion, setText } from "./dom.js";
import { emblem, FACTIONS, nameOf, tint } from "./factions.js";

const NEUTRAL = FACTIONS.indexOf("White");

/** Says whose turn it is, and flashes the news over the board. @param {HTMLElement} root @param {Timeline<any, any>} timeline @param {Viewer} viewer */
export function attachBanner(root, timeline, viewer, roundWord = "Round") {
  const [turn, banner] = [find(".turn", root), find(".banner", root)];
  /** @param {number} seat */
  const turnOf = (seat) => (seat === viewer.seat ? "Your turn" : `${nameOf(seat, viewer)}’s turn`);
  /** @type {number | null | undefined} */
  let shown;

  function dismiss() {
    for (const running of banner.getAnimations()) running.cancel();
  }

  /** @param {number | null} seat @param {string} text @param {number} duration */
  function flash(seat, text, duration) {
    tint(banner, seat ?? NEUTRAL).replaceChildren(text);
    dismiss();
    const scale = reducedMotion.matches ? [1] : [0.9, 1, 1, 1.03];
    banner.animate({ opacity: [0, 1, 1, 0], scale, offset: [0, 0.1, 0.75, 1] }, duration);
  }

  function update() {
    const { seat, round } = timeline.view;
    setText(find(".round", root), `${roundWord} ${round}`);
    if (seat === shown) return;
    shown = seat;
    tint(turn, seat ?? NEUTRAL);
    if (seat === null) turn.replaceChildren(element("span", "", "Game over"));
    else turn.replaceChildren(emblem(seat), element("span", "", turnOf(seat)));
  }

  timeline.played.on(({ event, skipped }) => {
    if (event.type === "turn" && event.seat === viewer.seat) flash(event.seat, "Your turn", 900);
    if (event.type === "out" && !skipped && event.seat !== viewer.seat) {
      flash(event.seat, `${nameOf(event.seat, viewer)} is out`, 1100);
    }
    if (event.type === "end") flash(event.winner, verdict(event.winner, viewer), 2800);
  });
  root.addEventListener("pointerup", dismiss, { capture: true });
  timeline.changed.on(update);
  update();
}

/** @param {number | null} winner @param {Viewer} viewer */
export function verdict(winner, viewer) {
  // A computer's win in the seat of someone who left isn't theirs.
  const hasWon = winner === viewer.seat && !viewer.left?.includes(winner ?? -1);
  if (viewer.seat !== null) return hasWon ? "Victory" : "Defeat";
  return winner === null ? "No winner" : `${nameOf(winner, viewer)} wins`;
}
