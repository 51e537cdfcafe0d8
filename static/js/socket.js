import { RELEASE } from "./http.js";
import { Signal } from "./signal.js";

const PATIENCE_MS = 5000;
// Nothing is awaited, so only a line that died unnoticed is at stake.
const IDLE_MS = 25_000;
const MOST_EARLY = 20;
const GONE = 4404;
const TOO_MANY = 4429;

/** A JSON socket that notices silence, and reconnects until the server says that it is pointless. */
export class Socket {
  /** @type {"idle" | "open" | "lost" | "crowded" | "gone"} */
  status = "idle";
  changed = new Signal();
  /** @type {Signal<any>} */
  received = new Signal();
  /** The socket has opened or been quiet: send something that the server always answers. */
  doubted = new Signal();
  /** Whether news is due, so that silence is suspicious. */
  isExpecting = () => false;
  /** The first messages, for a feature whose script arrives after them. @type {any[]} */
  early = [];

  /** @type {WebSocket | undefined} */
  #line;
  #path = "";
  #failures = 0;
  #timer = 0;

  /** @param {string} path */
  connect(path) {
    this.#path = path;
    const line = new WebSocket(
      `${location.origin.replace("http", "ws")}${path}?release=${RELEASE}`,
    );
    this.#line = line;
    this.#after(PATIENCE_MS * 2, () => this.#drop());
    line.onopen = () => this.#probe();
    line.onclose = ({ code }) => this.#drop(code);
    line.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "reload") return this.#reload();
      this.#failures = 0;
      this.setStatus("open");
      this.#after(IDLE_MS, () => this.#probe());
      if (this.early.length < MOST_EARLY) this.early.push(message);
      this.received.emit(message);
      if (this.isExpecting()) this.#after(PATIENCE_MS, () => this.#probe());
    };
  }

  /** Says whether the message left. @param {object} message */
  send(message) {
    if (this.#line?.readyState !== WebSocket.OPEN) return false;
    this.#line.send(JSON.stringify(message));
    return true;
  }

  /** Like `send`, for a message whose answer is awaited. @param {object} message */
  request(message) {
    const hasLeft = this.send(message);
    if (hasLeft) this.#after(PATIENCE_MS, () => this.#probe());
    return hasLeft;
  }

  /** @param {Socket["status"]} status */
  setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.changed.emit();
  }

  #reload() {
    if (this.#line) this.#line.onclose = null;
    clearTimeout(this.#timer);
    location.reload();
  }

  #probe() {
    this.#after(PATIENCE_MS, () => this.#drop());
    this.doubted.emit();
  }

  /** @param {number} [code] */
  #drop(code) {
    if (this.#line) Object.assign(this.#line, { onclose: null, onmessage: null }).close();
    clearTimeout(this.#timer);
    this.setStatus(code === GONE ? "gone" : code === TOO_MANY ? "crowded" : "lost");
    if (code === GONE) return;
    // The jitter keeps a restarted server from meeting every page at once.
    const delay = Math.min(200 * 2 ** this.#failures++, 2000) * (0.5 + Math.random());
    this.#after(delay, () => this.connect(this.#path));
  }

  /** @param {number} delay @param {() => void} act */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
