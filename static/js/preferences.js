import { readJson } from "./dom.js";
import { post } from "./http.js";
import { Signal } from "./signal.js";

const DEFAULTS = {
  confirm: false,
  follow: true,
  forecast: true,
  style: "neon",
  speed: 1,
  muted: false,
  volume: 0.7,
  haptics: true,
  odds: false,
  threats: false,
  conquestTips: 0,
};
const STORAGE_KEY = "netwars.preferences";

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {{url: string, values: Partial<Preferences>} | null} */
const account = readJson("account-preferences");
/** @type {Preferences} */
const values = { ...DEFAULTS, ...stored(), ...account?.values };
/** @type {Signal<keyof Preferences>} */
const changed = new Signal();

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {}; // The browser blocks storage.
  }
}

/** @param {Partial<Preferences>} change */
async function save(change) {
  if (account) await post(account.url, change);
  else localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...stored(), ...change }));
}

/** @template {keyof Preferences} K @param {K} key */
export const getPreference = (key) => values[key];

/** @template {keyof Preferences} K @param {K} key @param {Preferences[K]} value */
export function setPreference(key, value) {
  values[key] = value;
  changed.emit(key);
  save({ [key]: value }).catch((error) => console.warn(`The ${key} was not saved`, error));
}

/**
 * Calls the listener now, and after every change.
 * @template {keyof Preferences} K @param {K} key @param {(value: Preferences[K]) => void} listener
 */
export function watchPreference(key, listener) {
  listener(values[key]);
  return changed.on((which) => which === key && listener(values[key]));
}

/** Ties each input to the preference that it is named after. @param {ParentNode} root */
export function bindPreferences(root) {
  for (const input of root.querySelectorAll("input")) {
    const key = /** @type {keyof Preferences} */ (input.name);
    watchPreference(key, (value) => {
      if (input.type === "range") input.value = `${value}`;
      else input.checked = input.type === "radio" ? input.value === `${value}` : !!value;
    });
    input.addEventListener("change", () => {
      if (input.type === "checkbox") setPreference(key, input.checked);
      else setPreference(key, key === "style" ? input.value : Number(input.value));
    });
  }
}
