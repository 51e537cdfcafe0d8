import { element, shortcut } from "../dom.js";
import { post, Refusal } from "../http.js";

/** @param {HTMLElement} button @param {string} letter @param {() => void} act */
export function bind(button, letter, act) {
  button.addEventListener("click", act);
  shortcut(letter, act, button.title.split(" (")[0] || button.textContent);
}

/** @param {unknown} error */
export const explain = (error) =>
  error instanceof Refusal ? error.message : "The server couldn’t be reached. Try again.";

/**
 * A button that posts to an address, and then opens `page`, or else the page that the answer names.
 * @param {string} label @param {string} url @param {(reason: string) => void} complain @param {string} [page]
 */
export function postingButton(label, url, complain, page) {
  const button = /** @type {HTMLButtonElement} */ (element("button", "", label));
  button.type = "button";
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      const answer = await post(url);
      location.assign(page ?? answer.url);
    } catch (error) {
      complain(explain(error));
    }
    button.disabled = false;
  });
  return button;
}
