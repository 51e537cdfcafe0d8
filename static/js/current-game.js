// The play page's game, whichever it is, for the features that all games share.
import { readJson } from "./dom.js";

/** @type {{game: import("./protocol.js").AnyGame}} */
export const { game } = await import(`./${readJson("opening").game}/play.js`);
