import { find, setText } from "../dom.js";
import "./live.js";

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

/** @param {Element} button */
async function copyLink(button) {
  /** @type {HTMLInputElement} */
  const link = find("#link");
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected"; // Plain HTTP has no clipboard.
  }
}

setInterval(countDown, 250);
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.id === "copy") copyLink(target);
});
