/** @import { Game } from "./types.js" */
import { attachCopying } from "../clipboard.js";
import { find } from "../dom.js";
import { bindPreferences } from "../preferences.js";

/** The menu of things that a turn seldom needs. @param {Game} game */
export function attachMenu({ store }) {
  const menu = find("#menu");
  bindPreferences(menu);
  find("#show-keys").addEventListener("click", async () => {
    (await import("../key-list.js")).showKeys();
  });
  if (store.state.view.map.code) attachCopying(find("#copy-code"), find("#code"));
  // It makes way for whatever a button shows. These two show it in place.
  menu.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button:not(#speed, #copy-code)");
    if (button) menu.hidePopover();
  });
}
