/** @import { Renderer } from "./renderer.js" */
/** @import { NetworkTimeline } from "./types.js" */
import { element } from "../dom.js";

/** @param {string} tag @param {Record<string, string>} attributes */
function drawing(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** The whole map in a corner, while some of it is out of sight. Pressing it goes there. @param {Renderer} renderer @param {NetworkTimeline} timeline */
export function attachMinimap({ camera, canvas, board }, timeline) {
  const [left, top, right, bottom] = board.map.bounds;
  const [width, height] = [right - left, bottom - top];
  const cells = board.map.cells.map((ring) =>
    drawing("polygon", { points: ring.map(([x, y]) => `${x},${y}`).join(" ") }),
  );
  const picture = drawing("svg", { viewBox: `${left} ${top} ${width} ${height}` });
  picture.append(...cells);
  const frame = element("i", "");
  const minimap = element("div", "minimap", picture, frame);
  Object.assign(minimap, { ariaHidden: "true", hidden: true });
  canvas.after(minimap);
  /** @type {number[]} */
  let painted = [];

  function paint() {
    if (minimap.hidden) return;
    const { owners } = timeline.view;
    owners.forEach((owner, node) => {
      if (owner !== painted[node]) cells[node].style.fill = `var(--faction-${owner})`;
    });
    painted = owners;
  }

  function aim() {
    minimap.hidden = camera.fitted || camera.shows(board.nodes);
    if (minimap.hidden) return;
    const [x, y] = camera.toMap([0, 0]);
    Object.assign(frame.style, {
      left: `${(100 * (x - left)) / width}%`,
      top: `${(100 * (y - top)) / height}%`,
      width: `${(100 * camera.width) / camera.zoom / width}%`,
      height: `${(100 * camera.height) / camera.zoom / height}%`,
    });
    paint();
  }

  /** @param {PointerEvent} event */
  function steer(event) {
    if (event.type === "pointerdown") minimap.setPointerCapture(event.pointerId);
    if (!minimap.hasPointerCapture(event.pointerId)) return;
    const box = picture.getBoundingClientRect();
    const [across, down] = [(event.x - box.x) / box.width, (event.y - box.y) / box.height];
    camera.centreOn([left + across * width, top + down * height]);
  }

  minimap.addEventListener("pointerdown", steer);
  minimap.addEventListener("pointermove", steer);
  camera.changed.on(aim);
  timeline.changed.on(paint);
  aim();
}
