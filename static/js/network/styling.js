/** @import { Renderer } from "./renderer.js" */
/** @import { Style } from "./style.js" */
import { getPreference, watchPreference } from "../preferences.js";

/**
 * Keeps a board, and the page round it, in the preferred style.
 * @param {HTMLElement} root @param {Renderer} renderer @param {number | null} seat The viewer's.
 * @param {string} scope A selector for the part of the page that takes the style.
 */
export function attachStyle(root, renderer, seat, scope) {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);

  /** @param {string} name @param {Style} style */
  function wear(name, style) {
    const factions = style.palette.map((colour, seat) => [`--faction-${seat}`, colour]);
    const properties = [...Object.entries(style.hud), ...factions].map((pair) => pair.join(":"));
    sheet.replaceSync(`${scope} { ${properties.join(";")}; ${style.css ?? ""} }`);
    renderer.setStyle(style);
    root.dataset.style = name;
    const late = Object.entries(style.fonts ?? {})
      .slice(1)
      .filter(([family]) => !isKnown(family));
    if (!late.length) return;
    renderer.drawn
      .next()
      .then(() => loadFonts(late))
      .then(() => renderer.refresh());
  }

  watchPreference("style", async (name) => {
    const style = await load(name, seat).catch(console.warn);
    if (name !== getPreference("style")) return; // A later choice overtook this one.
    if (style) wear(name, style);
    else if (!renderer.style) wear("neon", await load("neon", seat));
  });
}

/** @param {string} name @param {number | null} seat */
async function load(name, seat) {
  /** @type {Style} */
  const style = (await import(`./styles/${encodeURIComponent(name)}.js`)).default;
  await loadFonts(Object.entries(style.fonts ?? {}).slice(0, 1));
  return style.seenBy?.(seat) ?? style;
}

/** @param {string} family */
const isKnown = (family) => [...document.fonts].some((face) => face.family === family);

/** A missing font must not hide the board. @param {[family: string, file: string][]} fonts */
const loadFonts = (fonts) => Promise.allSettled(fonts.map((font) => loadFont(...font)));

/** @param {string} family @param {string} file */
function loadFont(family, file) {
  if (!isKnown(family)) {
    const source = `url(${new URL(`../../fonts/${file}.woff2`, import.meta.url)})`;
    // One cut stands for every weight, or the browser would smear it into a bold.
    document.fonts.add(new FontFace(family, source, { weight: "100 900" }));
  }
  return document.fonts.load(`1em "${family}"`);
}
