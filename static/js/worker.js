// The service worker. Online it changes nothing: pages come from the server, and static files pass
// it by. A page that is kept for later names its files under /kept/, and only those are answered
// from the cache, so old scripts never meet a new server.

/** @type {import("./worker-scope.js").Scope} */
const worker = /** @type {any} */ (self);
const MOST_REPLAYS = 50;
const LIVE = `/static/${RELEASE.name}/`;
const KEPT = `/kept/${RELEASE.name}/`;
const FILES = `files ${RELEASE.name}`;
const REPLAYS = `replays ${RELEASE.name} `; // Then whose they are.
const IMPORT = /(?:^import [^;"]*|import\()"(\.[^"]+)"/gm;
const REPLAY_PATH = /^\/replays\/[\w-]+\/$/;

/** @param {string} html */
const listFiles = (html) => html.match(new RegExp(`${LIVE}[^"]+`, "g")) ?? [];

/** @param {string} html */
function pageOf(html) {
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  };
  return new Response(html.replaceAll(LIVE, KEPT), { headers });
}

/** @param {(name: string) => boolean} isUnwanted */
async function dropCaches(isUnwanted) {
  for (const name of await caches.keys()) if (isUnwanted(name)) await caches.delete(name);
}

/**
 * Keeps this release's static files, with all that they may import later. Most come from the
 * browser's own cache.
 * @param {string[]} addresses @param {string} base @param {Set<string>} seen
 */
async function keepFiles(addresses, base = location.href, seen = new Set()) {
  const cache = await caches.open(FILES);
  /** @param {string} href */
  async function keep(href) {
    if (!href.startsWith(location.origin + LIVE) || seen.has(href)) return;
    seen.add(href);
    if (await cache.match(href, { ignoreVary: true })) return;
    const response = await fetch(href);
    if (!response.ok) return;
    const source = href.endsWith(".js") ? await response.clone().text() : "";
    await cache.put(href, response);
    const imports = [...source.matchAll(IMPORT)].map(([, path]) => path);
    await keepFiles(imports, href, seen);
  }
  await Promise.all(addresses.map((address) => keep(new URL(address, base).href)));
}

/** @param {string} path @param {string} person */
async function keepReplay(path, person) {
  if (!REPLAY_PATH.test(path)) return;
  // Opened first: if the person signs out meanwhile, what follows goes nowhere.
  const cache = await caches.open(REPLAYS + person);
  const response = await fetch(path);
  const html = await response.text();
  if (!response.ok || !html.includes(LIVE) || !html.includes(`data-person="${person}"`)) return;
  await keepFiles(listFiles(html));
  await cache.put(path, pageOf(html));
  for (const oldest of (await cache.keys()).slice(0, -MOST_REPLAYS)) await cache.delete(oldest);
}

/** Fetches this release's version of all that earlier ones kept. */
async function renew() {
  await keepFiles(listFiles(RELEASE.offlinePage));
  for (const name of await caches.keys()) {
    const [kind, release, person] = name.split(" ");
    if (release === RELEASE.name) continue;
    const paths = (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    if (kind === "files") await keepFiles(paths.map((path) => path.replace(release, RELEASE.name)));
    else for (const path of paths) await keepReplay(path, person);
  }
  await worker.skipWaiting();
}

/** @param {import("./worker-scope.js").FetchEvent} event @param {string} path */
async function openPage(event, path) {
  try {
    const response = (await event.preloadResponse) ?? (await fetch(event.request));
    if (response.status === 404 && REPLAY_PATH.test(path)) event.waitUntil(forgetReplay(path));
    return response;
  } catch {
    return (await caches.match(path, { ignoreVary: true })) ?? pageOf(RELEASE.offlinePage);
  }
}

/** It was deleted, or made private. @param {string} path */
async function forgetReplay(path) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}

/** @param {string} path */
async function openFile(path) {
  const live = path.replace("/kept/", "/static/");
  const found = (await caches.match(live, { ignoreVary: true })) ?? (await fetch(live));
  // A copy has no address of its own, so what it imports stays under /kept/.
  return new Response(found.body, found);
}

worker.addEventListener("install", (event) => event.waitUntil(renew()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropCaches((name) => name !== FILES && !name.startsWith(REPLAYS)));
  event.waitUntil(worker.registration.navigationPreload?.enable());
});

worker.addEventListener("message", (event) => {
  const { files, replay, person } = event.data;
  event.waitUntil(Promise.all([keepFiles(files), replay && keepReplay(replay, person)]));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = new URL(url).pathname;
  if (method !== "GET") {
    // Even if the server can't be told.
    if (path === RELEASE.signOut) event.waitUntil(dropCaches((name) => name !== FILES));
  } else if (mode === "navigate") event.respondWith(openPage(event, path));
  else if (path.startsWith("/kept/")) event.respondWith(openFile(path));
});
