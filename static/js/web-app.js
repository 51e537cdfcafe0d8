// Every page's part in working offline: see worker.js.
const notice = /** @type {HTMLElement} */ (document.getElementById("offline"));
const isKept = import.meta.url.includes("/kept/");
// Absent from pages that were made without knowing who asked.
const { person } = document.body.dataset;

function showConnection() {
  notice.hidden = !isKept && navigator.onLine;
}

async function forgetOtherPeople() {
  for (const name of await caches.keys()) {
    if (name.startsWith("replays ") && !name.endsWith(` ${person}`)) await caches.delete(name);
  }
}

async function install() {
  const { serviceWorker } = navigator;
  await serviceWorker.register("/service-worker.js");
  const registration = await serviceWorker.ready;
  const replay = document.getElementById("replay-data") && location.pathname;
  /** @param {PerformanceEntry[]} loaded @param {string | null} replay */
  const keep = (loaded, replay) =>
    registration.active?.postMessage({ files: loaded.map(({ name }) => name), replay, person });
  const keepAll = () => keep(performance.getEntriesByType("resource"), replay);
  // A style may be chosen at any time.
  new PerformanceObserver((list) => keep(list.getEntries(), null)).observe({ type: "resource" });
  serviceWorker.addEventListener("controllerchange", keepAll);
  keepAll();
  await registration.update(); // Left to itself, a browser may put this off.
}

for (const type of ["online", "offline"]) addEventListener(type, showConnection);
showConnection();

// Plain HTTP has no service workers, except on localhost.
if (person && !isKept && "serviceWorker" in navigator) {
  forgetOtherPeople().catch(console.warn);
  // Later, so that it takes nothing from the first board.
  addEventListener("load", () => setTimeout(() => install().catch(console.warn), 1000));
}
