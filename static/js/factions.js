/** @import { Point } from "./boxes.js" */
/** @import { Viewer } from "./protocol.js" */
import { element } from "./dom.js";

export const FACTIONS = ["Red", "Green", "Gold", "Blue", "Purple", "Orange", "Cyan", "White"];

/** Corners round a circle, clockwise from the top. @param {number} count @param {number[]} radii @returns {Point[]} */
function corners(count, radii, turn = 0) {
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * (i + turn)) / count, radii[i % radii.length]];
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
}

/** Each faction's outline, about as heavy as a circle of radius 1, so that none relies on hue. */
export const SHAPES = [
  corners(48, [1]), // circle
  corners(4, [1.22], 0.5), // square
  corners(4, [1.24]), // diamond
  corners(6, [1.1]), // hexagon
  corners(6, [0.78, 1.34]), // triangle, point down
  corners(10, [1.3, 0.84]), // star
  corners(16, [1.04, 1.14, 0.74, 1.14]), // cross
  corners(20, [1.18, 0.88]), // burst
];

/** An element that CSS can paint with `--faction`. @param {HTMLElement} target @param {number} seat */
export function tint(target, seat) {
  target.style.setProperty("--faction", `var(--faction-${seat})`);
  return target;
}

/** A faction's shape, to stand in a line of text. @param {number} seat */
export function emblem(seat) {
  const made = tint(element("i", "emblem"), seat);
  const points = SHAPES[seat].map(([x, y]) => `${50 + x * 39}% ${50 + y * 39}%`);
  made.style.clipPath = `polygon(${points})`;
  return made;
}

/** @param {number} seat @param {Viewer} viewer */
export const nameOf = (seat, viewer) =>
  seat === viewer.seat ? "You" : (viewer.names[seat] ?? FACTIONS[seat]);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
