/** @import { Game } from "./types.js" */
import { attachAlerts } from "../alerts.js";
import { attachAnnouncements } from "./announcements.js";
import { attachForecast } from "./forecast.js";
import { attachKeyboard } from "./keyboard.js";
import { attachMenu } from "./menu.js";
import { attachTwin } from "./twin.js";

const FEATURES = [
  attachForecast,
  attachTwin,
  attachKeyboard,
  attachAnnouncements,
  attachMenu,
  attachAlerts,
];

/** What can wait until the board is on screen. @param {Game} game */
export function attachComforts(game) {
  for (const attach of FEATURES) attach(game);
}
