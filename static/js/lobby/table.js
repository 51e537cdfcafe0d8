import { attachCopying } from "../clipboard.js";
import { find, setText } from "../dom.js";
import { replaced } from "./live.js";

/** When each countdown ends, counted from when it arrived. @type {WeakMap<Element, number>} */
const endings = new WeakMap();

function countDown() {
  const counter = document.querySelector("[data-seconds]");
  if (!counter) return;
  const now = performance.now();
  const ending = endings.get(counter) ?? now + 1000 * Number(counter.getAttribute("data-seconds"));
  endings.set(counter, ending);
  setText(counter, String(Math.max(0, Math.ceil((ending - now) / 1000))));
}

/** @param {ParentNode} part */
function offerCopying(part) {
  if (part.querySelector("#link")) attachCopying(find("#copy"), find("#link"));
}

setInterval(countDown, 250);
offerCopying(document);
replaced.on(offerCopying);
