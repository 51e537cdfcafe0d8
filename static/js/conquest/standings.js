/** @import { Cast, ConquestTimeline } from "./types.js" */
import { element, find, setText } from "../dom.js";
import { emblem, FACTIONS, nameOf, tint } from "../factions.js";
import { citiesOf } from "./tiles.js";

/** Fills in conquest/_standings.html with what the view knows. @param {HTMLElement} root @param {ConquestTimeline} timeline @param {Cast} cast */
export function attachStandings(root, timeline, cast) {
  const entries = cast.names.map((_, seat) => {
    const [cities, units] = [element("b", ""), element("span", "income")];
    const note =
      cast.computers[seat] ?? (cast.names[seat] && seat !== cast.seat ? FACTIONS[seat] : "");
    const name = element("span", "name", nameOf(seat, cast), " ", element("small", "", note));
    const label = element("span", "visually-hidden", "cities known, and units seen");
    const row = element("li", "", emblem(seat), name, cities, label, units);
    find("ol", root).append(tint(row, seat));
    return { row, cities, units };
  });

  function update() {
    const { view } = timeline;
    const owners = Object.values(view.units).map((unit) => unit.owner);
    for (const [seat, { row, cities, units }] of entries.entries()) {
      const [held, seen] = [citiesOf(view, seat), owners.filter((owner) => owner === seat)];
      const isUnknown = !held.length && !seen.length && !view.out.includes(seat);
      setText(cities, isUnknown ? "?" : `${held.length}`);
      setText(units, isUnknown ? "?" : `${seen.length}`);
      row.classList.toggle("moving", seat === view.seat);
      row.classList.toggle("out", view.out.includes(seat));
    }
  }

  timeline.changed.on(update);
  update();
}
