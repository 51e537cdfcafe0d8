/** @import { Stops } from "../types.js" */
/** @import { NetworkData, NetworkRecording, Viewing } from "./types.js" */
import { attachGestures } from "../../gestures.js";
import { reduce } from "../../network/reducer.js";
import { createStage } from "../../network/stage.js";
import { Playback } from "../playback.js";
import { Recording } from "../recording.js";

/** Puts a recorded game on a stage. @param {HTMLElement} root @param {NetworkData} data @returns {Viewing} */
export function createViewing(root, data) {
  const recording = new Recording(data, reduce);
  const { timeline, renderer } = createStage(root, data.view, data);
  // As in live play, a person's move is paced alone, and the bots' round as a whole.
  const breaks = listOwnMoves(data).flatMap((index) => recording.starts.slice(index, index + 2));
  const playback = new Playback(recording, timeline, breaks);
  attachGestures(renderer.canvas, renderer.camera, { tap: () => false, hover() {} });
  return { data, recording, playback, timeline, renderer };
}

/** The indexes of the moves that people made in their own turns. @param {NetworkData} data */
export function listOwnMoves({ people, moves, view }) {
  const playing = new Set(people);
  let mover = view.seat;
  return [...moves.keys()].filter((index) => {
    const { seat, events } = moves[index];
    const isOwn = seat === mover && playing.has(seat);
    for (const event of events) {
      if (event.type === "left") playing.delete(event.seat);
      if (event.type === "turn") mover = event.seat;
    }
    return isOwn;
  });
}

/** @param {NetworkRecording} recording @returns {Stops} */
export function listStops({ events }) {
  /** @param {string} type */
  const after = (type) => events.flatMap((event, i) => (event.type === type ? [i + 1] : []));
  return { step: after("battle"), turn: after("turn") };
}
