// Ties game/_style_fields.html to the preferences.
import { find, shortcut } from "./dom.js";
import { bindPreferences, getPreference, setPreference } from "./preferences.js";

const picker = find("#style-picker");

bindPreferences(picker);

find("[name=volume]", picker).addEventListener("change", async () => {
  if (getPreference("muted")) setPreference("muted", false);
  (await import("./sound.js")).chime("turn");
});

// With the focus inside, the arrows choose a style and Escape closes, whatever the page binds.
picker.addEventListener("toggle", () => {
  const chosen = picker.querySelector("[name=style]:checked") ?? picker.querySelector("input");
  if (picker.matches(":popover-open")) /** @type {HTMLElement} */ (chosen).focus();
});

shortcut("m", () => setPreference("muted", !getPreference("muted")), "Mute");
