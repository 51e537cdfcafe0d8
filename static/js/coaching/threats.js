/** @import { Assisted, Threat } from "./types.js" */
import { find } from "../dom.js";
import { getPreference, setPreference } from "../preferences.js";
import { bind } from "./buttons.js";
import { arrow, label } from "./marks.js";
import { percent } from "./wording.js";

const KEY =
  "Solid attacks are certain if you end your turn now; dashed ones depend on earlier battles.";
const MARKED = "This game is marked as assisted.";
const HELD_BACK = "Threat preview is off here, since it would mark this game as assisted.";

/** Each bot's first attack on the player, were the turn to end now. @param {Assisted} game */
export function attachThreats({ store, timeline, renderer, orders, asker, panel, coaching }) {
  const button = find("#threats");
  const isHarmless = coaching().isFriendly || coaching().used.includes("threats");
  let isOn = getPreference("threats") && isHarmless;
  // Merely opening a map stores nothing, so a draft waits for the player to do something.
  let hasActed = false;
  let isExplained = false;
  /** @type {Threat[] | undefined} */
  let shown;

  /** @param {Threat[]} threats */
  function draw(threats) {
    const marks = threats.map(({ seat, source, target, certain, chance }) => {
      const [action, colour] = [`${source}>${target}`, `--faction-${seat}`];
      const text = certain ? "sure" : percent(Math.min(chance, 0.999));
      return [
        arrow(action, { colour, dashed: !certain, ringed: true, rims: ["--text"] }),
        label(action, text, colour),
      ];
    });
    renderer.setMarks("threats", [
      ...marks.flatMap(([line]) => line),
      ...marks.flatMap(([, text]) => text),
    ]);
  }

  function update() {
    button.ariaPressed = `${isOn}`;
    const isShown = isOn && !timeline.busy;
    if (isShown && (store.state.socket || hasActed || orders.selected !== null))
      asker.ask("threats");
    const threats = isShown ? asker.answer("threats") : undefined;
    if (threats === shown) return;
    shown = threats;
    draw(threats ?? []);
    if (!threats || isExplained) return;
    isExplained = true;
    panel.say(
      `${threats.length ? KEY : "No bot would attack you if you ended your turn now."} ${MARKED}`,
    );
  }

  bind(button, "t", () => {
    isOn = !isOn;
    hasActed = true;
    isExplained = false;
    setPreference("threats", isOn);
    panel.say();
    update();
  });
  store.refused.on(() => {
    if (!store.state.socket) isOn = false; // The game couldn't be stored.
  });
  asker.declined.on(({ assist }) => {
    if (assist === "threats") isOn = false;
    update();
  });
  asker.answered.on(update);
  orders.changed.on(update);
  if (getPreference("threats") && !isOn && !store.state.result) panel.say(HELD_BACK);
  update();
}
