// Each unit's silhouette in a box of 32, filled even-odd. A counter's outline tells its element:
// square on land, round in the air, a hull at sea.

/** @param {number} x @param {number} y @param {number} radius */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** @param {number[]} xs @param {number} y @param {number} radius */
const discs = (xs, y, radius) => xs.map((x) => disc(x, y, radius)).join("");

/** @type {Record<string, string>} */
export const SYMBOLS = {
  infantry: `M10.5 6.5a4.5 4.5 0 0 1 9 0h1.3v1.2H18a3 3 0 0 1-6 0H9.2V6.5z
    M11 11.5h7.5l2.5 3 8-7 1.4 1.5-9 10-2.9-2.5v3.5l5 10.5h-4.6l-3.9-7.5-3.5 7.5H7l4-10.5v-2.5l-3 2-2.3-2.6z`,
  tank: `M10.5 7.5h8l2 2.5H32v2.4H21V14H8v-3.5zM3 15h23l4 3.5H0z
    M1 19.5h28a6 6 0 0 1-6 6H7a6 6 0 0 1-6-6z${discs([7, 12.3, 17.7, 23], 22.3, 1.6)}`,
  truck: `M1 10a3 3 0 0 1 3-3h12a3 3 0 0 1 3 3v9H1zM20.3 10H26l5 6v6h-1.7a4.5 4.5 0 0 0-8.6 0h-8.4a4.5 4.5 0 0 0-8.6 0H1v-2h19.3z
    M22.3 12v4h6l-3.2-4z${discs([8, 25], 23.5, 3.4)}`,
  fighter: `M16 0l2.2 7v4L28 21v3l-9.8-2.5v3.5l4.3 4v2L16 29.3 9.5 31v-2l4.3-4v-3.5L4 24v-3l9.8-10V7z`,
  helicopter: `M5 6h26v2H19.2v3c5.5 0 9.8 3 9.8 7 0 2.5-2 4-5 4h-1v2h6v2H11v-2h4v-2c-2-.5-3-3-4.5-5L2 15.5 0 9.5h2.5L5 13h8l3.8-2V8H5z
    M21 13v4h6c-.5-2.5-3-4-6-4z`,
  bomber: `M16 2c2 0 2.5 3 2.5 5v4h2V8h2.4v3.3h1.7V9H27v2.7l5 .8v3.5l-13.5 2.5-.7 6.5 5.7 1.5v3h-15v-3l5.7-1.5-.7-6.5L0 16v-3.5l5-.8V9h2.4v2.3h1.7V8h2.4v3h2V7c0-2 .5-5 2.5-5z`,
  missile: `M28 4c0 3-1 6-3 8L15.5 21.5v6L12 30l-1.5-6L8 21.5 2 20l2.5-3.5h6L20 7c2-2 5-3 8-3z
    M7.2 23l1.8 1.8-5 3.2zM19.5 9.5l3 3 1-1-3-3z`,
  destroyer: `M2 19h8v-3h1.5l-1-5h3.2l1.3 5h1.5v-2.5H21V18.5L31 16l-5 7.5H4z${disc(15, 21, 1.2)}`,
  submarine: `M12.5 14.5l.8-5H15V5h4v1.6h-2.4v2.9H19l1 5h6.5a4.5 4.5 0 0 1 0 9H11L4.5 21 1 23.5v-9L4.5 17l6.5-2.5z`,
  transport: `M1 17.5h30l-4 8H3zM2.5 6.5h5v10h-5zM9 12h6.2v4.5H9zM16.2 12h6.2v4.5h-6.2zM23.4 12h5.5v4.5h-5.5z
    M9 6.5h6.2V11H9zM16.2 6.5h6.2V11h-6.2z`,
  cruiser: `M0 18h4v-2.5h3.5L7 8.5h3.7l.8 7h1.7l-.5-7h3.7l.8 7H19V5h1.6v7.5H23V16l6-3 .7 1.3-4.7 3L32 17l-5 7.5H2.5z${discs([11.5, 18.5], 21, 1.4)}`,
  carrier: `M0 16h19V9.5h1.5V5H22v4.5h2.5V16H32v3h-3l-3 6H6l-3-6H0zM2.5 8.5h2l2 2.5H13l3 2-3 1H3.5z
    M8 20v1.5h16V20z`,
  battleship: `M0 18h3v-2.5L-.5 12l1.2-1.3L5 14h3v-2.5h3V8h2.5V5.5H15V2h2v3.5h1.5V8H21v3.5h2.5V14h3l4.8-3.3 1.2 1.3-3.5 3.5V18h3l-4 9H3z${discs([9.5, 15.5, 21.5], 22.3, 1.7)}`,
};

export const SKYLINE =
  "M3 27V16l5-3.5v3.5l5-3.5V5h7v10h2v-4h3v4h4v12zM15 8v2h3V8zm0 4v2h3v-2zM6 20v3h3v-3zm6 0v3h3v-3zm6 0v3h3v-3zm6 0v3h3v-3z";

const GROUND_UNITS = ["infantry", "tank", "truck"];
const AIRCRAFT = ["fighter", "helicopter", "bomber", "missile"];

/** A counter's outline round the origin. @param {string} kind */
export function blankOf(kind) {
  if (GROUND_UNITS.includes(kind)) return "M-13.5-13.5h27v27h-27z";
  if (AIRCRAFT.includes(kind)) return disc(0, 0, 14.5);
  return "M-15-12h30V4q0 9-9 9H-6q-9 0-9-9z";
}
