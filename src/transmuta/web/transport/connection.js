/** An open table: its views, and commands that wait through reconnects and never play twice. */

import { IN_BROWSER, openLine } from "./app.js";
import { Refusal } from "../base/refusal.js";
import { keptUnsent } from "../kept/keys.js";
import { language } from "../base/words.js";
import { keep, known, onSeatsChange } from "../kept/seats.js";
import { randomText } from "../kept/secrets.js";
import { greeted, updated } from "./view.js";

/** @import {Command, Greeting, Message, NextTable, Update} from "./protocol.js" */

/**
 * @typedef {import("./view.js").View} View
 * @typedef {"connecting" | "online" | "offline"} Status
 * @typedef {{[Each in Command as Each["do"]]: Omit<Each, "do" | "id" | "player"> & {player?: number}}} Fields
 * @typedef {object} Listeners
 * @property {boolean} [aside] it only keeps the player present, while they look at another page
 * @property {(view: View) => void} [onView]
 * @property {() => void} [onDropped] a move from before the page was closed came too late
 * @property {(status: Status) => void} [onStatus]
 * @property {(refusal: Refusal) => void} [onGone] the table can't be opened, and never will be
 */

/** The package's version. An app of any other refuses this page. */
const RELEASE = "1.2.0";

export class Connection {
  /** @type {View | null} */
  view = null;
  /** @type {Status} */
  status = "connecting";
  /** When the status last changed. */
  since = Date.now();
  /** Why the server, which answers, can't open the table just now. */
  trouble = "";
  /** A line of chat from before the page was closed, which the table then refused. */
  unsaid = "";
  /** @type {Map<string, {message: Command, resolve: (result: any) => void, reject: (refusal: Refusal) => void}>} */
  #pending = new Map();
  /** @type {Set<() => void>} */
  #subscribers = new Set();
  /** The secrets that the server has been shown on this socket. @type {string[]} */
  #shown = [];
  #reclaiming = false;
  #listeners;
  #line;
  #stopWatchingSeats;

  /**
   * @param {string} id
   * @param {Listeners} listeners
   */
  constructor(id, listeners) {
    this.id = id;
    this.#listeners = listeners;
    this.#line = openLine(id, {
      opened: () => this.#greet(),
      received: (message) => this.#receive(message),
      lost: () => this.#setStatus("offline"),
    });
    this.#stopWatchingSeats = onSeatsChange(id, () => {
      // Another tab has taken a seat, or has given one up, as when the next entrant signs in.
      const { tokens } = known(id);
      if (tokens.length !== this.#shown.length || tokens.some((token) => !this.#shown.includes(token)))
        this.#line.reopen();
    });
    const { message, said } = keptUnsent.of(id).read();
    if (message && listeners.onDropped) this.#send(message).catch(listeners.onDropped);
    for (const line of listeners.aside ? [] : said) this.#send(line).catch(() => (this.unsaid = line.text));
  }

  close() {
    this.#line.close();
    this.#stopWatchingSeats();
    this.#subscribers.clear();
  }

  /**
   * @param {() => void} listener called after each view and each change of status
   * @returns {() => void} stops listening
   */
  subscribe(listener) {
    this.#subscribers.add(listener);
    return () => this.#subscribers.delete(listener);
  }

  /** @param {string[]} actions played, and undone, as one */
  play(actions) {
    const player = this.#mineOr(this.view?.state.to_act);
    return this.command("play", { player, version: this.view?.version ?? 0, actions });
  }

  undo() {
    return this.command("undo", { player: this.#mineOr(this.view?.undo), version: this.view?.version ?? 0 });
  }

  /** @param {number} player */
  resign(player) {
    return this.command("resign", { player });
  }

  /**
   * @param {number} player
   * @param {boolean} on
   */
  setAlwaysHelp(player, on) {
    return this.command("always_help", { player, on });
  }

  /** @returns {Promise<NextTable>} */
  async rematch() {
    const following = await this.command("rematch");
    keep(following.id, { tokens: known(this.id).tokens });
    return following;
  }

  /** @param {string} name */
  sit(name) {
    return this.#withNewSecret("sit", { name });
  }

  /**
   * @template {keyof Fields} Kind
   * @param {Kind} kind
   * @param {Fields[Kind]} [fields] `player` is the first of this browser's unless it is given
   * @returns {Promise<any>}
   */
  command(kind, fields) {
    const id = randomText();
    const player = this.view?.mine[0] ?? 0;
    return this.#send(/** @type {Command} */ ({ do: kind, id, player, lang: language(), ...fields }));
  }

  /** @param {Command} message */
  #send(message) {
    const answer = new Promise((resolve, reject) => {
      this.#pending.set(message.id, { message, resolve, reject });
      if (this.status === "online") this.#line.send(message);
    });
    if (!["play", "chat"].includes(message.do) || IN_BROWSER) return answer;
    this.#keepUnsent();
    return answer.finally(() => this.#keepUnsent());
  }

  /** The lines of chat that are on their way. */
  get saying() {
    return [...this.#pending.values()].flatMap(({ message }) => (message.do === "chat" ? [message] : []));
  }

  #keepUnsent() {
    const message = [...this.#pending.values()].findLast((each) => each.message.do === "play")?.message;
    const kept = keptUnsent.of(this.id);
    if (message || this.saying.length) kept.write({ message, said: this.saying });
    else kept.forget();
  }

  /** Has everything that follows this table drawn again. */
  redraw() {
    for (const listener of [...this.#subscribers]) listener();
  }

  /** @param {number | null | undefined} player */
  #mineOr(player) {
    const mine = this.view?.mine ?? [];
    return player && mine.includes(player) ? player : (mine[0] ?? 1);
  }

  /**
   * The secret is kept before it is sent, so that a lost reply can't lose the seat.
   * @param {"sit" | "reclaim"} kind
   * @param {{name: string} | {target: number}} fields
   */
  async #withNewSecret(kind, fields) {
    const secret = randomText();
    this.#shown.push(secret);
    keep(this.id, { tokens: [secret] });
    try {
      await this.command(kind, { ...fields, player: 0, secret });
    } catch (error) {
      // After a failure of storage the seat may be ours all the same.
      if (error instanceof Refusal && error.status < 500) {
        this.#shown = this.#shown.filter((token) => token !== secret);
        keep(this.id, { without: secret });
      }
      throw error;
    }
  }

  #greet() {
    this.#shown = [...known(this.id).tokens];
    this.#line.send({ tokens: this.#shown, lang: language(), release: RELEASE });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.kind === "greeting" || message.kind === "update") this.#show(message);
    else if (message.kind === "done") this.#answered(message.id)?.resolve(message.result);
    else if (message.kind === "trouble") this.trouble = message.problem.message;
    else if (message.kind !== "pong") {
      const refusal = new Refusal(message.status, message.problem);
      if (message.kind === "gone") this.#abandon(refusal);
      else this.#answered(message.id ?? "")?.reject(refusal);
    }
  }

  /** @param {string} id */
  #answered(id) {
    const waiting = this.#pending.get(id);
    this.#pending.delete(id);
    return waiting;
  }

  /** @param {Refusal} refusal */
  #abandon(refusal) {
    this.close();
    for (const id of [...this.#pending.keys()]) this.#answered(id)?.reject(refusal);
    this.#listeners.onGone?.(refusal);
  }

  /** @param {Greeting | Update} message */
  #show(message) {
    const first = this.view === null;
    const view = message.kind === "greeting" ? greeted(message) : this.view && updated(this.view, message);
    if (!view) return;
    if (view.fresh && this.#bringsSeats(view)) return this.#line.reopen();
    this.view = view;
    if (view.fresh) {
      this.trouble = "";
      this.#line.settled();
      for (const { message: unanswered } of this.#pending.values()) this.#line.send(unanswered);
      this.#setStatus("online");
    }
    if (view.fresh && !this.#listeners.aside) {
      if (first) keep(this.id);
      const lost = first && !view.mine.length && !known(this.id).guest ? view.yours : [];
      void this.#takeSeats(lost);
    }
    if (this.#reclaiming) return;
    this.#listeners.onView?.(view);
    this.redraw();
  }

  /** However a rematch was reached, the secrets of the game before it open its seats. @param {View} view */
  #bringsSeats({ follows, mine }) {
    const brought = follows && !mine.length ? known(follows).tokens : [];
    if (brought.every((token) => this.#shown.includes(token))) return false;
    keep(this.id, { tokens: brought, guest: false });
    return known(this.id).tokens.some((token) => !this.#shown.includes(token));
  }

  /**
   * Takes back the seats that a bot has been playing, and those whose secrets the browser forgot.
   * A refusal leaves a view that says how things stand, so it needs no message.
   * @param {number[]} lost seats that were taken on this machine, whose user may always have them
   */
  async #takeSeats(lost) {
    if (lost.length) {
      this.#reclaiming = true;
      await Promise.allSettled(lost.map((target) => this.#withNewSecret("reclaim", { target })));
      this.#reclaiming = false;
      this.#line.reopen();
    } else if (this.view?.status === "playing" && this.view.mine.some((p) => this.view?.seats[p - 1].covered)) {
      await Promise.allSettled([this.command("back")]);
    }
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status !== this.status) this.since = Date.now();
    this.status = status;
    this.#listeners.onStatus?.(status);
    if (status !== "online") this.redraw();
  }
}

/**
 * @param {string} id
 * @param {Listeners} listeners
 */
export function openTable(id, listeners) {
  return new Connection(id, listeners);
}
