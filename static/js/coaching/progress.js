/** @import { Progress } from "./types.js" */
import { element } from "../dom.js";
import { post, Refusal, request } from "../http.js";
import { explain } from "./buttons.js";

const FIRST_POLL_MS = 100;
const SLOWEST_POLL_MS = 1000;

/**
 * Shows a button that starts the work at an address, or its progress, and gives its result.
 * @param {HTMLElement} root @param {string} url @param {{start: string, running: string}} labels
 * @param {AbortSignal} [signal] Once aborted, it touches nothing more, and never settles.
 * @returns {Promise<any>}
 */
export function awaitWork(root, url, labels, signal) {
  const button = Object.assign(element("button", "", labels.start), { type: "button" });
  const bar = document.createElement("progress");
  const meter = element("label", "", labels.running, bar);
  const problem = Object.assign(element("p", "problem"), { role: "alert" });
  root.replaceChildren(button, meter, problem);
  button.hidden = meter.hidden = true;

  return new Promise((resolve) => {
    /** @param {number} delay */
    async function poll(delay) {
      const again = () => setTimeout(poll, delay, Math.min(delay * 1.3, SLOWEST_POLL_MS));
      try {
        /** @type {Progress} */
        const work = await request(url, { signal });
        if (work.status === "done") return resolve(work);
        problem.textContent = "";
        bar.value = work.progress;
        meter.hidden = work.status !== "running";
        button.hidden = !meter.hidden;
        if (work.status === "running") again();
      } catch (error) {
        if (signal?.aborted) return;
        problem.textContent = explain(error);
        if (error instanceof Refusal) meter.hidden = true;
        else again();
      }
    }
    button.addEventListener("click", async () => {
      try {
        await post(url);
        poll(FIRST_POLL_MS);
      } catch (error) {
        problem.textContent = explain(error);
      }
    });
    poll(FIRST_POLL_MS);
  });
}
