// A table's additions to the play page: the rematch, and the way to the next game that waits.
import { element, find, readJson, setText } from "../dom.js";
import { post, Refusal } from "../http.js";
import { waiting } from "./waiting.js";

const { url, links } = readJson("opening");
const rematch = element("button", "primary", "Rematch");
const news = element("p", "rematch-news");
news.setAttribute("role", "status");
const onward = ["#controls", "#ending"].map((place) => {
  const button = element("button", "next-game");
  button.hidden = true;
  button.addEventListener("click", () =>
    location.assign(find("#waiting").getAttribute("href") ?? ""),
  );
  find(place).append(button);
  return button;
});
let wasOffered = false;

function update() {
  const isOffered = waiting.items.some((item) => item.rematchOf === url);
  if (isOffered !== wasOffered) {
    setText(rematch, isOffered ? "Join the rematch" : "Rematch");
    setText(news, isOffered ? "You’re invited to a rematch." : "");
  }
  wasOffered = isOffered;
  const others = waiting.items.filter((item) => item.url !== url && item.rematchOf !== url);
  const isOwnTurn = waiting.items.some((item) => item.url === url);
  for (const button of onward) {
    button.hidden = isOwnTurn || !others.length;
    setText(button, `Next game (${others.length} waiting)`);
  }
}

rematch.addEventListener("click", async () => {
  try {
    location.assign((await post(links.rematch)).url);
  } catch (error) {
    setText(
      news,
      error instanceof Refusal ? error.message : "The server didn’t answer. Try again.",
    );
  }
});
find(".onward").append(rematch);
find(".onward").before(news);
waiting.changed.on(update);
update();
