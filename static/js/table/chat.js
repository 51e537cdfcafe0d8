/** @import { AnyGame } from "../protocol.js" */
import { element, find, setText } from "../dom.js";
import { emblem, nameOf } from "../factions.js";
import { post } from "../http.js";

/** @typedef {{id: number, seat: number, text: string}} Line */

/** Fills in game/_chat.html. @param {AnyGame} game */
export function attachChat({ socket, store: { state } }) {
  /** @type {HTMLDetailsElement} */
  const panel = find("#chat");
  /** @type {HTMLInputElement} */
  const field = find("#chat-text");
  const [log, status] = [find("#chat-log"), find("#chat-status")];
  const mutedKey = `netwars.muted.${state.url}`;
  /** @type {Set<number>} */
  const muted = new Set(JSON.parse(sessionStorage.getItem(mutedKey) ?? "[]"));
  /** @type {Map<number, {seat: number, row: HTMLElement}>} */
  const shown = new Map();
  let [unread, lastSaid] = [0, ""];

  /** @param {Line} line */
  function add({ id, seat, text }) {
    const author = element(
      "button",
      "author",
      emblem(seat),
      element("bdi", "", nameOf(seat, state)),
    );
    if (seat === state.seat) author.setAttribute("disabled", "");
    author.addEventListener("click", () => openMenu(seat));
    const row = element("p", "", author, element("bdi", "", text));
    shown.set(id, { seat, row });
    log.append(row);
    if (!muted.has(seat) && seat !== state.seat) unread++;
  }

  function refresh() {
    for (const { seat, row } of shown.values()) row.classList.toggle("muted", muted.has(seat));
    if (panel.open) unread = 0;
    setText(find("#chat-unread"), unread ? `${unread}` : "");
    log.scrollTop = log.scrollHeight;
  }

  /** @param {number} seat @param {boolean} isMuted */
  function mute(seat, isMuted) {
    muted[isMuted ? "add" : "delete"](seat);
    sessionStorage.setItem(mutedKey, JSON.stringify([...muted]));
    refresh();
  }

  /** @param {number} seat */
  function openMenu(seat) {
    /** @type {HTMLDialogElement} */
    const menu = find("#chat-menu");
    /** @type {HTMLTextAreaElement} */
    const reason = find("#report-reason");
    setText(find("h2", menu), nameOf(seat, state));
    setText(find("[value=mute]", menu), muted.has(seat) ? "Unmute" : "Mute");
    menu.returnValue = "";
    menu.onclose = async () => {
      const choice = menu.returnValue;
      if (choice === "mute") mute(seat, !muted.has(seat));
      if (choice !== "block" && choice !== "report") return;
      try {
        await post(`${state.url}seats/${seat}/${choice}/`, { reason: reason.value });
        reason.value = "";
        if (choice === "block") mute(seat, true);
        setText(status, choice === "block" ? "Blocked." : "Reported. Staff will read this chat.");
      } catch (error) {
        setText(status, /** @type {Error} */ (error).message);
      }
    };
    menu.showModal();
  }

  find("form", panel).addEventListener("submit", (event) => {
    event.preventDefault();
    const isSent = socket.send({ type: "say", text: field.value });
    setText(status, isSent ? "" : "Not sent: the connection is lost.");
    if (isSent) [lastSaid, field.value] = [field.value, ""];
  });
  socket.received.on((message) => {
    if (message.type === "declined" && message.request === "say") {
      setText(status, message.reason);
      field.value ||= lastSaid;
    }
    if (message.type !== "chat") return;
    for (const line of message.lines) if (!shown.has(line.id)) add(line);
    refresh();
  });
  panel.addEventListener("toggle", refresh);
}
