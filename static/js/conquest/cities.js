// The production dialog, and the list of all cities.
/** @import { Game } from "./types.js" */
import { element, find, setText, shortcut } from "../dom.js";
import { counted } from "../factions.js";
import { icon } from "./icons.js";
import { citiesOf } from "./tiles.js";
import { capitalised, describeKind, describeProduction } from "./wording.js";

/** Returns what opens it for the selected city, or the nearest one. @param {Game} game */
export function attachProduction({ commander, store: { state }, renderer: { torus } }) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#production");

  async function open() {
    /** @param {number} tile */
    const distance = (tile) => Math.hypot(...torus.gap(commander.tile ?? tile, tile));
    const [tile] = citiesOf(state.view, state.seat).sort((a, b) => distance(a) - distance(b));
    if (tile === undefined || !commander.isMyTurn) return;
    if (tile !== commander.tile) commander.selectCity(tile);
    /** @type {{builds: {kind: string, cost: number}[]} | null} */
    const answer = await commander.questions.ask(`city ${tile}`);
    if (!answer || dialog.open) return;
    const { builds, progress, port } = state.view.cities[tile];
    const choices = answer.builds.map(({ kind, cost }) => {
      const words = [
        element("b", "", capitalised(kind)),
        element("small", "", counted(cost, "turn")),
      ];
      const choice = Object.assign(element("button", "", icon(kind), ...words), { value: kind });
      const facts = state.kinds.find((each) => each.kind === kind);
      if (facts) choice.title = describeKind(facts);
      choice.ariaPressed = `${kind === builds}`;
      choice.addEventListener(
        "click",
        () => kind !== builds && commander.send(`build ${tile} ${kind}`),
      );
      return choice;
    });
    const loss = progress ? `Changing loses ${counted(progress, "turn")} of work.` : "";
    setText(find("h2", dialog), `Production at ${torus.nameOf(tile)}`);
    setText(find("p", dialog), `${loss} ${port ? "" : "Only ports build ships."}`);
    find(".kinds", dialog).replaceChildren(...choices);
    dialog.showModal();
    choices.find((choice) => choice.value === builds)?.focus();
  }

  shortcut("b", open, "Choose a city’s production");
  return open;
}

/** @param {Game} game @param {() => void} openProduction */
export function attachCityList(
  { commander, store: { state }, renderer: { torus } },
  openProduction,
) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#cities");

  /** @param {number} tile */
  function row(tile) {
    const city = state.view.cities[tile];
    const name = element("button", "quiet", `${city.port ? "Port" : "City"} ${torus.nameOf(tile)}`);
    const work = element("button", "quiet", icon(city.builds ?? ""), describeProduction(city));
    for (const each of [name, work])
      each.addEventListener("click", () => commander.selectCity(tile));
    work.addEventListener("click", openProduction);
    const rally = typeof city.rally === "number" ? torus.nameOf(city.rally) : "–";
    const cells = [name, work, `${city.garrison?.length}`, rally];
    return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
  }

  function open() {
    const tiles = citiesOf(state.view, state.seat);
    setText(find("h2", dialog), tiles.length === 1 ? "Your city" : `Your ${tiles.length} cities`);
    find("tbody", dialog).replaceChildren(...tiles.map(row));
    dialog.showModal();
  }

  find("#list-cities").addEventListener("click", open);
  shortcut("l", open, "List your cities");
}
