// Points the home page's challenge at the map on show.
import { find } from "../dom.js";
import { stage } from "../network/demo.js";

/** @type {HTMLAnchorElement} */
const link = find("#challenge");

stage.timeline.changed.on(() => {
  const { size, layout, number, factions, short } = stage.timeline.view.map;
  link.pathname = `/duplicate/play/${size}/${layout}/${number}/`;
  link.search = `factions=${factions}&short=${Number(short)}`;
});
