/** @import { Game } from "./types.js" */
import { find } from "../dom.js";
import { SIGNAL } from "./art/palette.js";
import { bracket, showRally, showReach, showRoute, showSelection } from "./art/plans.js";

/** Keeps the map's marks, and the camera, with the selection. @param {Game} game */
export function attachMarks({ commander, timeline, renderer }) {
  const { torus, camera } = renderer;

  function update() {
    const { unit, city, card, reach, route, aimed, mode } = commander;
    // The selection is ahead of the picture while its move plays.
    const tile = timeline.busy ? null : commander.tile;
    const rally = mode === "rally" ? aimed : (city?.rally ?? null);
    const isStep = !mode && card?.steps.some((way) => way.tile === aimed);
    renderer.setOverlay("reach", tile === null || !reach ? null : showReach(torus, reach));
    renderer.setOverlay(
      "route",
      tile === null || !route || isStep ? null : showRoute(torus, tile, route),
    );
    renderer.setOverlay(
      "rally",
      tile === null || rally === null ? null : showRally(torus, tile, rally),
    );
    const ways = commander.isMyTurn && !mode ? (card?.steps ?? []) : [];
    renderer.setOverlay("selection", tile === null ? null : showSelection(tile, unit, ways));
    const isAiming = aimed !== null && (mode || commander.isPinned);
    renderer.setOverlay(
      "aim",
      isAiming ? { above: (ctx, pieces) => bracket(ctx, pieces.centreOf(aimed), SIGNAL) } : null,
    );
  }

  let wasBusy = false;
  commander.changed.on(update);
  timeline.changed.on(() => {
    if (timeline.busy && !wasBusy) update();
    wasBusy = timeline.busy;
  });
  commander.focused.on((tile) => camera.revealTile(tile));

  const papers = find(".papers");
  new ResizeObserver(() => {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = papers;
    camera.covered = offsetHeight ? [offsetLeft + offsetWidth, offsetTop + offsetHeight] : [0, 0];
    if (offsetHeight && commander.tile !== null) camera.revealTile(commander.tile);
  }).observe(papers);
}
