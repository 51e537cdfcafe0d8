export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The element that a template promises.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} within @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so live regions don't repeat it. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** What `json_script` left under this id, or null. @param {string} id */
export function readJson(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** Binds a key, except in fields and dialogs. @param {string} key @param {() => void} act */
export function shortcut(key, act) {
  const pressable = key === "Enter" || key === " " ? ", a, button, summary" : "";
  addEventListener("keydown", (event) => {
    if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {Element} */ (event.target);
    if (target.closest(`input, select, textarea, dialog${pressable}`)) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}
