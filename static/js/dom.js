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

/** Each description, with the keys that do it: what `?` lists. @type {Map<string, Set<string>>} */
export const KEYS = new Map();

/** @param {string} key @param {string} description */
export function describeKey(key, description) {
  KEYS.set(description, (KEYS.get(description) ?? new Set()).add(key));
}

/**
 * Binds a key in either case, except in fields, dialogs and menus.
 * @param {string} key @param {() => void} act @param {string} description
 */
export function shortcut(key, act, description) {
  describeKey(key, description);
  const pressable = key === "Enter" || key === " " ? ", a, button, summary" : "";
  addEventListener("keydown", (event) => {
    // Autofill sends a keydown without a key.
    if (event.key?.toLowerCase() !== key.toLowerCase()) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {Element} */ (event.target);
    // A dialog keeps the focus for a frame after it closes.
    const hasClosed = target.closest("dialog:not([open])");
    if (target.closest(`input, select, textarea, dialog${pressable}`) && !hasClosed) return;
    // Escape belongs to an open menu, and Enter must not end a turn behind one.
    if (key.length > 1 && [...document.querySelectorAll("[popover]")].some(isOpen)) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

/** @param {Element} popover */
const isOpen = (popover) => popover.matches(":popover-open");
