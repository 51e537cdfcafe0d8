/** @import { Scrubbable, Stops } from "./types.js" */
import { describeKey, find } from "../dom.js";

/** The buttons and keys that play, pause and step. @param {Scrubbable} playback @param {Stops} stops */
export function attachTransport(playback, stops, step = "battle") {
  const { end } = playback.recording;
  /** @param {number[]} points */
  const next = (points) => points.find((point) => point > playback.heading) ?? end;
  /** @param {number[]} points */
  const previous = (points) => points.findLast((point) => point < playback.heading) ?? 0;
  const toggle = () => (playback.playing ? playback.pause() : playback.play());

  /** @type {[button: string | null, key: string, act: () => void, description: string][]} */
  const controls = [
    ["#play", " ", toggle, "Play or pause"],
    ["#step-back", "ArrowLeft", () => playback.seek(previous(stops.step)), `Step by a ${step}`],
    ["#step-on", "ArrowRight", () => playback.playTo(next(stops.step)), `Step by a ${step}`],
    ["#turn-back", "ArrowUp", () => playback.seek(previous(stops.turn)), "Step by a turn"],
    ["#turn-on", "ArrowDown", () => playback.seek(next(stops.turn)), "Step by a turn"],
    [null, "Home", () => playback.seek(0), "Go to the start"],
    [null, "End", () => playback.seek(end), "Go to the end"],
  ];
  for (const [, key, , description] of controls) describeKey(key, description);
  for (const [button, , act] of controls) if (button) find(button).addEventListener("click", act);

  // Unlike a game's shortcuts, these repeat while held.
  addEventListener("keydown", (event) => {
    const act = controls.find(([, key]) => key === event.key)?.[2];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    const taken = `input, select, dialog, [popover]${event.key === " " ? ", button" : ""}`;
    if (/** @type {Element} */ (event.target).closest(taken)) return;
    event.preventDefault();
    if (!event.repeat || act !== toggle) act();
  });
  // A clicked button doesn't take the focus, so Space still plays afterwards.
  find("#steps").addEventListener("mousedown", (event) => event.preventDefault());

  playback.changed.on(() => {
    find("#play").ariaLabel = playback.playing ? "Pause" : "Play";
  });
}
