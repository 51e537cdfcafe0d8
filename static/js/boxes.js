/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

/** @param {number[][]} points @returns {Box} */
export function boxAround(points, margin = 0) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const { min, max } = Math;
  return [min(...xs) - margin, min(...ys) - margin, max(...xs) + margin, max(...ys) + margin];
}

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @param {Box} a @param {Box} b @returns {Box} */
export function union(a, b) {
  const { min, max } = Math;
  return [min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])];
}

/** Boxes that cover the given ones, and don't overlap. @param {Box[]} boxes */
export function merge(boxes) {
  /** @type {Box[]} */
  const apart = [];
  const waiting = [...boxes];
  for (let box = waiting.pop(); box; box = waiting.pop()) {
    const met = apart.findIndex((other) => overlap(other, box));
    if (met < 0) apart.push(box);
    else waiting.push(union(box, apart.splice(met, 1)[0]));
  }
  return apart;
}
