// The review's bar on the replay page.
/** @import { Note, Report } from "./types.js" */
import { element, find, readJson } from "../dom.js";
import { counted, nameOf } from "../factions.js";
import { replay } from "../replays/network/replay.js";
import { bind, postingButton } from "./buttons.js";
import { showGrades } from "./grades.js";
import { awaitWork } from "./progress.js";
import { describeAccuracy, describeLuck, describeSkill, percent } from "./wording.js";

const { data, recording, playback } = replay;
/** @type {{reviews: Record<number, string>, comparison: string | null}} */
const links = readJson("coach-links");
const root = find("#review");
const [tools, summary, comment] = ["#review-tools", "#review-summary", "#review-comment"].map(
  (id) => find(id),
);
/** @param {string} reason */
const complain = (reason) => comment.replaceChildren(reason);
let showing = new AbortController();
/** @type {Note[]} */
let mistakes = [];

/** @param {number} seat */
async function showSeat(seat) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  mistakes = [];
  root.classList.remove("done");
  summary.replaceChildren();
  const labels = { start: "Review this game", running: "Reviewing" };
  /** @type {{report: Report}} */
  const { report } = await awaitWork(tools, links.reviews[seat], labels, signal);
  mistakes = report.notes.filter((note) => note.isMistake);
  root.classList.add("done");
  summary.append(...sumUp(report));
  tools.replaceChildren(...(mistakes.length ? offerMistakes(seat) : []));
  showGrades(replay, report, comment, signal);
}

/** @param {Report} report */
function sumUp(report) {
  const story = [
    `The win chance began at ${percent(report.start)}.`,
    describeSkill(report),
    describeLuck(report, data.people.length > 1),
  ];
  const head = `${describeAccuracy(report)}, ${counted(mistakes.length, "mistake")}. `;
  return [element("b", "", head), story.join(" ")];
}

/** @param {number} seat */
function offerMistakes(seat) {
  const label = seat === data.seat ? "Retry my mistakes" : "Retry the mistakes";
  const retry = postingButton(label, `${links.reviews[seat]}retry/1/`, complain);
  return [nextMistake, retry];
}

const nextMistake = Object.assign(element("button", "", "Next mistake"), { type: "button" });
nextMistake.title = "Go to the next mistake (X)";
bind(nextMistake, "x", () => {
  const stops = mistakes.map((note) => recording.starts[note.cursor + 1]);
  if (stops.length) playback.seek(stops.find((stop) => stop > playback.point) ?? stops[0]);
});

const named = Number(new URLSearchParams(location.search).get("seat") ?? data.seat);
const first = data.people.includes(named) ? named : data.people[0];
if (data.people.length > 1) {
  const chooser = Object.assign(document.createElement("select"), { ariaLabel: "Whose review" });
  for (const seat of data.people) chooser.add(new Option(nameOf(seat, data), `${seat}`));
  chooser.value = `${first}`;
  chooser.addEventListener("change", () => showSeat(Number(chooser.value)));
  tools.before(chooser);
}
if (links.comparison) {
  const compare = postingButton("Compare", links.comparison, complain);
  tools.after(Object.assign(compare, { title: "See the coach play this map" }));
}
find("#transport").prepend(root);
root.hidden = false;
showSeat(first);
