/** @import { Game, Line } from "./types.js" */
import { element, find, setText } from "../dom.js";
import { SIGNAL } from "./art/palette.js";
import { bracket } from "./art/plans.js";

/** These come first, so that a long list of new units doesn't bury them. @param {Line} line */
const isGrave = ({ topic }) => ["attacked", "lost", "city", "countdown"].includes(topic);

/** The news since the last turn. It opens each turn until it is acknowledged. @param {Game} game */
export function attachDispatch({ commander, store: { state }, timeline, renderer }) {
  const sheet = find("#dispatch");
  const { camera, torus } = renderer;
  /** @type {Line[] | undefined} */
  let shown;

  /** @param {Line} line */
  function describe(line) {
    const { tile, text } = line;
    const tone = isGrave(line) ? "grave" : "";
    if (tile === null) return element("li", tone, element("span", "", text));
    const link = element(
      "button",
      "",
      element("span", "", text),
      element("small", "", torus.nameOf(tile)),
    );
    link.addEventListener("click", () => {
      camera.glideTo(camera.pointOf(tile));
      renderer.setOverlay("news", {
        above: (ctx, pieces) => bracket(ctx, pieces.centreOf(tile), SIGNAL),
      });
    });
    return element("li", tone, link);
  }

  commander.changed.on(() => {
    const { dispatch, round } = state.view;
    const isDue = commander.isMyTurn && dispatch.length > 0;
    sheet.hidden = !isDue || (sheet.hidden && timeline.busy);
    if (sheet.hidden) return renderer.setOverlay("news", null);
    setText(find("h2", sheet), `Dispatch, turn ${round}`);
    if (dispatch !== shown) {
      const lines = dispatch.toSorted((a, b) => +isGrave(b) - +isGrave(a));
      find("ul", sheet).replaceChildren(...lines.map(describe));
    }
    shown = dispatch;
  });
  find("#acknowledge").addEventListener("click", () => commander.send("ack"));
}
