/** @import { Scrubbable } from "./types.js" */
import { element } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** The draggable timeline. Modules draw on it, with heights from 0 to 1. */
export class Chart {
  #root;
  #end;
  #lines = document.createElementNS(SVG, "svg");

  /** @param {HTMLElement} root @param {Scrubbable} playback @param {(point: number) => string} describe */
  constructor(root, playback, describe) {
    const { end } = playback.recording;
    const playhead = element("div", "playhead");
    this.#root = root;
    this.#end = end;
    this.#lines.setAttribute("viewBox", `0 0 ${end} 1`);
    this.#lines.setAttribute("preserveAspectRatio", "none");
    root.append(this.#lines, playhead);
    root.ariaValueMax = `${end}`;

    /** @param {PointerEvent} event */
    function drag({ clientX }) {
      const { left, width } = root.getBoundingClientRect();
      playback.seek(Math.round(((clientX - left) / width) * end));
    }
    root.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      root.setPointerCapture(event.pointerId);
      const mark = /** @type {HTMLElement} */ (event.target).dataset.point;
      if (mark) playback.seek(Number(mark));
      else drag(event);
    });
    root.addEventListener("pointermove", (event) => {
      if (root.hasPointerCapture(event.pointerId)) drag(event);
    });
    playback.changed.on(() => {
      playhead.style.left = `${(100 * playback.point) / end}%`;
      // A screen reader would otherwise read out every battle.
      if (playback.playing) return;
      root.ariaValueNow = `${playback.point}`;
      root.ariaValueText = describe(playback.point);
    });
  }

  /** @param {[point: number, height: number][]} corners @param {string} className */
  addLine(corners, className) {
    const line = document.createElementNS(SVG, "polyline");
    const points = corners.map(([point, height]) => `${point},${(1 - height).toFixed(3)}`);
    line.setAttribute("points", points.join(" "));
    line.setAttribute("class", className);
    return this.#lines.appendChild(line);
  }

  /** Pressing the mark goes to its point. @param {HTMLElement} mark @param {number} point @param {number} height @param {string} title */
  addMark(mark, point, height, title) {
    mark.classList.add("mark");
    mark.title = title;
    mark.dataset.point = `${point}`;
    Object.assign(mark.style, {
      left: `${(100 * point) / this.#end}%`,
      bottom: `${100 * height}%`,
    });
    this.#root.append(mark);
  }
}
