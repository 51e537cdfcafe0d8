import { element, KEYS } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const CAPS = {
  " ": "Space",
  Escape: "Esc",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** Opens a dialog with every key that this page has bound. */
export function showKeys() {
  const rows = [...KEYS].flatMap(([description, keys]) => {
    const names = [...keys].map((key) => CAPS[key] ?? key[0].toUpperCase() + key.slice(1));
    const caps = names.length > 4 ? [`${names[0]}–${names.at(-1)}`] : names;
    const term = element("dt", "", ...caps.map((cap) => element("kbd", "", cap)));
    return [term, element("dd", "", description)];
  });
  const close = element("button", "primary", "Close");
  const list = Object.assign(element("dl", "", ...rows), { tabIndex: 0 });
  const parts = [element("h2", "", "Keys"), list, close];
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog", "card keys", ...parts));
  dialog.ariaLabel = "Keys";
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  close.focus();
}
