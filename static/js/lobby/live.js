// Keeps a page current: when its socket says so, it is fetched again and changed parts are swapped.
import { find } from "../dom.js";
import { Signal } from "../signal.js";
import { Socket } from "../socket.js";
import { isSubmitting } from "./submitting.js";

// A message may be lost, and "expires in" grows old.
const TRUSTED_MS = 30_000;

/** A part has been put in the place of its older self. @type {Signal<Element>} */
export const replaced = new Signal();

const { socket: path = "", pause = "0" } = find("[data-socket]").dataset;
const socket = new Socket();
/** Each live part as the server last sent it, so that one being typed in is left alone. */
const shown = new Map(liveParts(document).map((part) => [part.id, describe(part)]));
let isStale = false;
let isFetching = false;

/** @param {Document} page */
function liveParts(page) {
  return [...page.querySelectorAll("[data-live]")];
}

/** Without the form tokens, which differ every time. @param {Element} part */
function describe(part) {
  return part.outerHTML.replaceAll(/name="csrfmiddlewaretoken" value="\w+"/g, "");
}

async function fetchPage() {
  const response = await fetch(location.href, { redirect: "manual" });
  // One's own change is announced before its answer arrives, and a reload would lose that answer.
  if (response.status >= 500 || isSubmitting()) return;
  // The game has started, or the table has closed.
  if (!response.ok) return location.reload();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of liveParts(page)) {
    if (shown.get(part.id) === describe(part)) continue;
    shown.set(part.id, describe(part));
    document.getElementById(part.id)?.replaceWith(part);
    replaced.emit(part);
  }
}

async function refresh() {
  isStale = true;
  if (isFetching || isSubmitting()) return;
  isFetching = true;
  // A hidden table still follows, so that it is at its game when that starts.
  while (isStale && !(document.hidden && Number(pause))) {
    isStale = false;
    await fetchPage().catch(() => {}); // The socket's return brings another try.
    await new Promise((resume) => setTimeout(resume, Number(pause)));
  }
  isFetching = false;
}

socket.doubted.on(() => socket.send({ type: "sync" }));
socket.changed.on(() => socket.status === "open" && refresh());
socket.received.on(({ type }) => type === "changed" && refresh());
socket.connect(path);
setInterval(refresh, TRUSTED_MS);
document.addEventListener("visibilitychange", () => isStale && refresh());
