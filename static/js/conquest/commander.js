/** @import { Socket } from "../socket.js" */
/** @import { Card, ConquestTimeline, Game, Reach, Route, Way } from "./types.js" */
import { counted } from "../factions.js";
import { Signal } from "../signal.js";
import { confirm } from "./confirm.js";
import { Questions } from "./questions.js";
import { capitalised } from "./wording.js";

/** After these the selection stays where it is. */
const PAPERWORK = /^(build|rally|ack)\b/;

/** What is selected, what it could do, and the orders that are given to it. */
export class Commander {
  /** The selected unit's id, or the selected city's tile; never both. @type {number | null} */
  unitId = null;
  /** @type {number | null} */
  cityTile = null;
  /** @type {Card | null} */
  card = null;
  /** @type {Reach | null} */
  reach = null;
  /** To the aimed tile, or else that of the unit's order. @type {Route | null} */
  route = null;
  /** The order that still needs its tile. @type {"go" | "patrol" | "rally" | null} */
  mode = null;
  /** @type {number | null} */
  aimed = null;
  /** The aim was chosen by a tap or a key, and not just passed over. */
  isPinned = false;
  changed = new Signal();
  /** A tile that should be brought into sight. @type {Signal<number>} */
  focused = new Signal();
  /** The next unit waits until the last one's move has been seen. */
  #isHandingOver = false;
  /** An order waits to hear where its route ends. */
  #isRouting = false;
  /** A step typed while the last was unanswered. @type {number | null} */
  #queued = null;
  #store;
  #timeline;

  /** @param {Game["store"]} store @param {ConquestTimeline} timeline @param {Socket} socket */
  constructor(store, timeline, socket) {
    this.#store = store;
    this.#timeline = timeline;
    this.questions = new Questions(socket, store.state);
    store.moved.on(({ own }) => this.#follow(own?.action));
    store.refused.on(() => this.refresh());
    socket.changed.on(() => socket.status === "open" && this.refresh());
    timeline.changed.on(() => {
      if (timeline.busy) return;
      if (this.#isHandingOver) this.selectUnit(store.state.options?.unit?.id ?? null);
      else this.changed.emit();
    });
  }

  get view() {
    return this.#store.state.view;
  }

  get unit() {
    return this.unitId === null ? undefined : this.view.units[this.unitId];
  }

  get city() {
    return this.cityTile === null ? undefined : this.view.cities[this.cityTile];
  }

  get tile() {
    return this.unit?.tile ?? this.cityTile;
  }

  get isMyTurn() {
    return !!this.#store.state.options && this.#timeline.view.seat === this.#store.state.seat;
  }

  get canAct() {
    return this.isMyTurn && !this.#store.pending && !this.#isHandingOver && !this.#isRouting;
  }

  /** @param {number | null} id */
  selectUnit(id) {
    this.#select(id, null);
  }

  /** @param {number} tile */
  selectCity(tile) {
    this.#select(null, tile);
  }

  selectNext() {
    this.selectUnit(this.card?.next ?? this.#store.state.options?.unit?.id ?? this.unitId);
  }

  /** Asks again for all that depends on the position. */
  refresh() {
    const { unitId, unit } = this;
    const offered = this.#store.state.options?.unit;
    this.card = offered?.id === unitId ? offered : null;
    this.reach = this.route = this.#queued = null;
    if (unit && !this.card) this.#learn("card", `unit ${unitId}`);
    if (unit && this.#store.state.options) this.#learn("reach", `reach ${unitId}`);
    this.aim(this.aimed, this.isPinned);
  }

  /** Shows the way to a tile. @param {number | null} tile @param {boolean} isPinned */
  aim(tile, isPinned) {
    Object.assign(this, { aimed: tile, isPinned: isPinned && tile !== null, route: null });
    const isAway = tile !== null && tile !== this.tile;
    if (this.unit && isAway) this.#learn("route", `route ${this.unitId} ${tile}`);
    else if (this.unit?.order) this.#learn("route", `route ${this.unitId}`);
    this.changed.emit();
  }

  /** Says whether the action left. @param {string} action */
  send(action) {
    if (!this.canAct) return false;
    this.#store.send(action);
    this.changed.emit();
    return true;
  }

  /** @param {number} direction */
  async step(direction) {
    if (this.#store.pending?.action.startsWith("move")) this.#queued = direction;
    const way = this.card?.steps.find((each) => each.direction === direction);
    const action = `move ${this.unitId} ${direction}`;
    // A step that isn't on the card is sent too, since the refusal says what is in the way.
    if (!this.card || !this.canAct) return;
    if (!way?.strands || (await this.#warnOfStranding(way))) this.send(action);
  }

  /** Gives the first of these commands that the unit may take. @param {string[]} names */
  command(...names) {
    const action = this.card?.commands.find((each) => names.includes(each.split(" ")[0]));
    if (action) this.perform(action);
  }

  /** @param {string} action One of the card's, or `rally`. */
  perform(action) {
    const [name] = action.split(" ");
    if (name !== "go" && name !== "patrol" && name !== "rally") this.send(action);
    else if (this.mode === name) this.cancel();
    else if (this.isMyTurn) {
      this.mode = name;
      this.changed.emit();
    }
  }

  /** Completes the order in hand at a tile. Without one, the unit goes there. @param {number} tile */
  async sendTo(tile) {
    const { unitId, mode } = this;
    if (mode === "rally") return void this.send(`rally ${this.cityTile} ${tile}`);
    if (!this.canAct) return;
    this.#isRouting = true;
    /** @type {Route | null} */
    const route = await this.questions.ask(`route ${unitId} ${tile}`);
    this.#isRouting = false;
    // Without a route, the refusal says why.
    if (unitId === this.unitId) this.send(`${mode ?? "go"} ${unitId} ${route?.goal ?? tile}`);
  }

  /** Drops what is being aimed, or else the unit's order. */
  cancel() {
    if (!this.mode && !this.isPinned) return this.command("cancel");
    this.mode = null;
    this.aim(null, false);
  }

  async endTurn() {
    const ready = this.#store.state.options?.ready;
    if (!this.canAct) return;
    const detail = `${counted(ready ?? 0, "unit")} can still move, and unused moves lapse.`;
    if (!ready || (await confirm("End your turn?", detail, "End turn"))) this.send("end");
  }

  /** @param {Way} way */
  #warnOfStranding({ effect }) {
    const name = capitalised(this.unit?.kind ?? "");
    const detail = `After this ${effect === "attack" ? "attack" : "step"}, your ${name} won’t have the fuel to land, and will crash.`;
    return confirm(`Strand the ${name}?`, detail, "Fly on", true);
  }

  /** @param {number | null} unitId @param {number | null} cityTile */
  #select(unitId, cityTile) {
    Object.assign(this, { unitId, cityTile, mode: null, aimed: null });
    this.#isHandingOver = false;
    this.refresh();
    if (this.tile !== null) this.focused.emit(this.tile);
  }

  /** @param {string | undefined} action What this page sent, if it made the move. */
  #follow(action) {
    const { options, seat } = this.#store.state;
    const [queued, isPaperwork] = [this.#queued, PAPERWORK.test(action ?? "")];
    const isStillOwn = (this.unit ?? this.city)?.owner === seat;
    Object.assign(this, { mode: null, aimed: null });
    // Looking round during the others' turns isn't disturbed.
    if (isStillOwn && (isPaperwork || (!options && !action))) return this.refresh();
    if (action && options?.unit?.id === this.unitId) {
      this.selectUnit(this.unitId);
      if (queued !== null) this.step(queued);
      return;
    }
    this.selectUnit(this.#timeline.busy ? null : (options?.unit?.id ?? null));
    this.#isHandingOver = this.#timeline.busy;
  }

  /** An answer that comes after the selection or the position has changed is dropped. @param {"card" | "reach" | "route"} field @param {string} question */
  async #learn(field, question) {
    const situation = () =>
      [this.#store.state.cursor, this.unitId, field === "route" && this.aimed].join();
    const asked = situation();
    const answer = await this.questions.ask(question);
    if (asked !== situation()) return;
    this[field] = answer;
    this.changed.emit();
  }
}
