/** @import { AnyGame, Result } from "./protocol.js" */
import { verdict } from "./banner.js";
import { find } from "./dom.js";

export const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** Shows the end screen once the last event has played. @param {AnyGame} game @param {(result: Result) => string} summarise */
export function attachEnding({ store: { state }, timeline }, summarise) {
  const screen = find("#ending");
  /** @type {HTMLInputElement} */
  const address = find("#share-link");

  function update() {
    const { result, links } = state;
    if (!result || timeline.busy || !screen.hidden) return;
    find("h2", screen).textContent = verdict(result.winner, state);
    find("#summary").textContent = summarise(result);
    screen.classList.toggle("lost", state.seat !== null && state.seat !== result.winner);
    for (const name of ["again", "replay", "next"]) {
      Object.assign(find(`#${name}`), { href: links[name], hidden: !links[name] });
    }
    find("#share").hidden = !links.again;
    address.value = new URL(links.again ?? "", location.href).href;
    import("./clipboard.js").then(({ attachCopying }) => attachCopying(find("#copy"), address));
    screen.hidden = false;
    find("#controls").hidden = true;
    screen.focus({ preventScroll: true });
  }

  timeline.changed.on(update);
  update();
}
