/** @import { Result } from "../protocol.js" */
/** @import { Game, View, Viewer } from "./types.js" */
import { find } from "../dom.js";
import { verdict } from "./banner.js";
import { counted, nameOf, nodeCounts } from "./factions.js";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** Shows the end screen once the last event has played. @param {Game} game */
export function attachEnding({ store: { state }, timeline }) {
  const screen = find("#ending");
  /** @type {HTMLInputElement} */
  const address = find("#share-link");

  function update() {
    const { result, links } = state;
    if (!result || timeline.busy || !screen.hidden) return;
    find("h2", screen).textContent = verdict(result.winner, state);
    find("#summary").textContent = summary(result, state.view, state);
    screen.classList.toggle("lost", state.seat !== null && state.seat !== result.winner);
    for (const link of screen.querySelectorAll("a")) {
      Object.assign(link, { href: links[link.id], hidden: !links[link.id] });
    }
    find("#share").hidden = !links.again;
    address.value = new URL(links.again ?? "", location.href).href;
    import("../clipboard.js").then(({ attachCopying }) => attachCopying(find("#copy"), address));
    screen.hidden = false;
    find("#controls").hidden = true;
    screen.focus({ preventScroll: true });
  }

  timeline.changed.on(update);
  update();
}

/** @param {Result} result @param {View} view @param {Viewer} viewer */
function summary({ winner, ranks, rounds }, view, viewer) {
  const counts = nodeCounts(view);
  const { seat } = viewer;
  const length = counted(rounds, "round");
  const story =
    winner === null
      ? `The game ended in round ${rounds}.`
      : `${nameOf(winner, viewer)} took ${counts[winner]} of ${view.owners.length} nodes in ${length}.`;
  if (seat === null || seat === winner) return story;
  const wipedOut = counts[seat] ? "" : " were wiped out, and";
  return `${story} You${wipedOut} came ${PLACES[ranks[seat] - 1]}.`;
}
