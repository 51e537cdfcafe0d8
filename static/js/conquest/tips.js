/** @import { Commander } from "./commander.js" */
/** @import { Game } from "./types.js" */
import { find, setText } from "../dom.js";
import { getPreference, setPreference } from "../preferences.js";

/** Each is shown once, when it first applies. A tip's place is its bit in the preference. @type {[applies: (commander: Commander) => unknown, text: string][]} */
const TIPS = [
  [
    ({ unit }) => unit,
    "Tap an arrow to step. Tap a far tile to see the way there, and again to go.",
  ],
  [
    ({ view }) => view.round > 1,
    "Find the pale neutral cities: each one that you take builds for you. Explore does the walking.",
  ],
  [
    ({ card }) => card?.steps.some(({ odds }) => odds),
    "A red arrow attacks, and its slip gives your odds. Only Infantry and Tanks take cities.",
  ],
  [
    ({ view }) => view.round > 3,
    "Tap a city of yours to choose what it builds. To cross the sea, a port must build a Transport.",
  ],
  [
    ({ unit }) => unit?.kind === "transport",
    "Step troops onto a Transport to load them. To land, choose one from its cargo and step ashore.",
  ],
  [
    ({ unit }) => unit?.fuel,
    "Aircraft burn fuel, and refill in your cities. Inside the blue line it can still get home.",
  ],
];
const ALL_READ = 2 ** TIPS.length - 1;

/** A note at a time during a first game. @param {Game} game */
export function attachTips({ commander, store }) {
  const note = find("#tip");
  let [shown, offered] = [-1, 0];

  function update() {
    const read = getPreference("conquestTips");
    const isQuiet = commander.isMyTurn && !commander.view.dispatch.length;
    shown = isQuiet
      ? TIPS.findIndex(([applies], i) => !(read & (1 << i)) && applies(commander))
      : -1;
    note.hidden = shown < 0;
    if (shown < 0) return;
    setText(find("p", note), TIPS[shown][1]);
    offered |= 1 << shown;
  }

  /** @param {number} read */
  function remember(read) {
    setPreference("conquestTips", read);
    update();
  }

  const dismiss = () => remember(getPreference("conquestTips") | (1 << shown));
  find("#tip-read").addEventListener("click", dismiss);
  find("#tips-off").addEventListener("click", () => remember(ALL_READ));
  find("#tips-on").addEventListener("click", () => remember(0));
  commander.changed.on(update);
  // A tip that was up during a turn has had its time.
  store.moved.on(({ own }) => {
    if (own?.action !== "end" || !offered) return;
    remember(getPreference("conquestTips") | offered);
    offered = 0;
  });
}
