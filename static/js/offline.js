// The offline page lists the replays that the service worker has kept.
import { element, find } from "./dom.js";

addEventListener("online", () => location.reload());

for (const name of await caches.keys()) {
  if (!name.startsWith("replays ")) continue;
  const cache = await caches.open(name);
  for (const request of await cache.keys()) {
    const html = (await (await cache.match(request))?.text()) ?? "";
    const { title } = new DOMParser().parseFromString(html, "text/html");
    const link = Object.assign(element("a", "", title.split(" · ")[0]), { href: request.url });
    find("#kept").prepend(element("li", "", link));
    find("#none-kept").hidden = true;
  }
}
