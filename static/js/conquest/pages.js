// Conquest's front page and rules: counters beside units' names, and as many seats as players.
import "../lobby/submitting.js";
import { icon } from "./icons.js";

for (const place of document.querySelectorAll("[data-kind]")) {
  place.prepend(icon(place.getAttribute("data-kind") ?? ""));
}

function showSeats() {
  const players = Number(document.querySelector("[name=players]:checked")?.getAttribute("value"));
  for (const [seat, row] of document.querySelectorAll(".chair-plans li").entries()) {
    row.toggleAttribute("hidden", seat >= players);
  }
}

addEventListener("change", showSeats);
// Going back restores the form's choices only after this script has run.
addEventListener("pageshow", showSeats);
