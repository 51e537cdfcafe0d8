// Ties game/_style_fields.html to the preferences.
import { find, shortcut } from "./dom.js";
import { getPreference, setPreference, watchPreference } from "./preferences.js";

const picker = find("#style-picker");

for (const input of picker.querySelectorAll("input")) {
  const key = /** @type {"style" | "muted" | "volume" | "haptics" | "speed"} */ (input.name);
  watchPreference(key, (value) => {
    if (input.type === "range") input.value = `${value}`;
    else input.checked = input.type === "radio" ? input.value === `${value}` : !!value;
  });
  input.addEventListener("change", () => {
    if (input.type === "checkbox") setPreference(key, input.checked);
    else setPreference(key, key === "style" ? input.value : Number(input.value));
  });
}

find("[name=volume]", picker).addEventListener("change", async () => {
  if (getPreference("muted")) setPreference("muted", false);
  (await import("./sound.js")).chime("turn");
});

// With the focus inside, the arrows choose a style and Escape closes, whatever the page binds.
picker.addEventListener("toggle", () => {
  const chosen = picker.querySelector("[name=style]:checked") ?? picker.querySelector("input");
  if (picker.matches(":popover-open")) /** @type {HTMLElement} */ (chosen).focus();
});

for (const key of "mM") shortcut(key, () => setPreference("muted", !getPreference("muted")));
