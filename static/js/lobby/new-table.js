import { find, setText } from "../dom.js";
import { request } from "../http.js";
import "./submitting.js";

/** @type {HTMLFormElement} */
const form = find("#new-table");
const seats = [...form.querySelectorAll(".chair-plans li")];
let isStandard = true;
let asked = 0;

/** Only the server knows how many seats the settings make, and whether they can be rated. */
async function followSettings() {
  const address = new URL(form.dataset.preview ?? "", location.href);
  for (const field of form.querySelectorAll("#game-settings :checked, .seat-setting select")) {
    const { name, value } = /** @type {HTMLInputElement} */ (field);
    address.searchParams.set(name, value);
  }
  const question = ++asked;
  const answer = await request(address.href);
  if (question !== asked) return;
  for (const [index, seat] of seats.entries())
    seat.toggleAttribute("hidden", index >= answer.seats);
  isStandard = answer.isStandard;
  update();
}

function update() {
  const people = 'li:not([hidden]) :checked:is([value="open"], [value="invited"])';
  const hasPeople = Boolean(form.querySelector(people));
  setText(find("#open-table"), hasPeople ? "Open the table" : "Start the game");
  find(".pace").hidden = !hasPeople;
  const hasMap = Boolean(String(new FormData(form).get("map_number")).trim());
  form
    .querySelector("[name=rated]")
    ?.toggleAttribute("disabled", !hasPeople || !isStandard || hasMap);
}

form.addEventListener("input", update);
for (const part of form.querySelectorAll("#game-settings, .seat-setting")) {
  part.addEventListener("change", followSettings);
}
// Going back restores the form's choices only after this script has run.
addEventListener("pageshow", followSettings);
update();
