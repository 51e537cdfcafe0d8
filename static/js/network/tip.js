// A quiet line in the log at the start of each fifth turn. It loads only if the host set a link.
import { find } from "../dom.js";
import { game } from "./play.js";

/** @type {HTMLTemplateElement} */
const template = find("#tip");
const line = find("p", template.content);

game.timeline.played.on(({ event }) => {
  if (event.type !== "turn" || event.seat !== game.store.state.seat) return;
  if (event.round % 5 === 0) find("#reports").prepend(line);
  else line.remove();
});
