import { find, setText } from "../dom.js";

/** @type {HTMLDialogElement} */
const dialog = find("#confirm");
// A held key that raised the question must not answer it too.
dialog.addEventListener("keydown", (event) => event.repeat && event.preventDefault());

/**
 * Asks before something that can't be taken back. Enter agrees, unless it is grave.
 * @param {string} question @param {string} detail @param {string} yes @returns {Promise<boolean>}
 */
export function confirm(question, detail, yes, isGrave = false) {
  setText(find("h2", dialog), question);
  setText(find("p", dialog), detail);
  setText(find("[value=yes]", dialog), yes);
  dialog.returnValue = "";
  dialog.showModal();
  find(isGrave ? "[value=no]" : "[value=yes]", dialog).focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
