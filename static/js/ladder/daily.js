import { find, setText } from "../dom.js";
import { attachShare } from "./share.js";

/** Counts from the server's time, since the device's clock may be wrong. @param {HTMLElement} line */
function countDown(line) {
  const ends = new Date(line.dataset.ends ?? "");
  const skew = Date.parse(line.dataset.now ?? "") - Date.now();
  const hour = ends.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  find("small", line).textContent = `at ${hour} your time`;

  function tick() {
    const left = ends.getTime() - Date.now() - skew;
    if (left <= 0) return location.assign("/daily/");
    setText(find("b", line), new Date(left).toISOString().slice(11, 19));
    setTimeout(tick, (left % 1000) + 1);
  }
  tick();
}

const line = document.getElementById("countdown");
if (line) countDown(line);
attachShare(document);
