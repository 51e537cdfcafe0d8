/** @import { Scrubbable } from "./types.js" */
import { element } from "../dom.js";

/**
 * A row for each move, which links to the moment after it. Returns the rows' links, in the order of
 * the moves, for other modules to add to.
 * @param {HTMLElement} list @param {Scrubbable} playback
 * @param {(index: number) => {className: string, parts: (Node | string)[]}} describe
 * @param {Scrubbable["recording"]} recording The same points, if the list groups them otherwise.
 */
export function attachMoveList(list, playback, describe, recording = playback.recording) {
  const rows = recording.moves.map((_, index) => {
    const { className, parts } = describe(index);
    const link = element("a", "", element("span", "number", `${index + 1}`), ...parts);
    // The list is one stop for Tab, and the arrow keys go through it.
    Object.assign(link, { href: `#${index + 1}`, tabIndex: -1 });
    list.append(element("li", className, link));
    return link;
  });

  list.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    playback.seek(recording.starts[rows.indexOf(link) + 1]);
  });

  let rowHeight = 0;
  let height = 0;
  let current = -1;
  // Measured apart from seeking, which would otherwise lay the page out at every step.
  new ResizeObserver(() => {
    height = list.clientHeight;
    rowHeight = list.firstElementChild?.getBoundingClientRect().height ?? 0;
    centre();
  }).observe(list);

  function centre() {
    list.scrollTop = (current + 0.5) * rowHeight - height / 2;
  }

  playback.changed.on(() => {
    // The move that the last event belonged to.
    const index = playback.point ? recording.cursorAt(playback.point - 1) : -1;
    if (index === current) return;
    rows[current]?.removeAttribute("aria-current");
    rows[index]?.setAttribute("aria-current", "step");
    current = index;
    // Scrolling would move the row from under a pointer that has just chosen it.
    if (playback.playing || !list.matches(":hover:focus-within")) requestAnimationFrame(centre);
  });
  return rows;
}
