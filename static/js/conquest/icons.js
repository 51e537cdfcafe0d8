import { blankOf, SKYLINE, SYMBOLS } from "./art/symbols.js";

const SVG = "http://www.w3.org/2000/svg";

/** A unit's counter, or a city's, to stand in the page. @param {string} kind */
export function icon(kind) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "-16 -16 32 32");
  picture.setAttribute("class", "counter");
  picture.ariaHidden = "true";
  for (const outline of [blankOf(SYMBOLS[kind] ? kind : "tank"), SYMBOLS[kind] ?? SKYLINE]) {
    picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outline);
  }
  return picture;
}
