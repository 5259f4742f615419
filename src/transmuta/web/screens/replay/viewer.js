/** Moves the table through a finished stretch of play: by action, by turn, or by itself. */

import { icon } from "../../base/icons.js";
import { setAddress } from "../../base/address.js";
import { t } from "../../base/words.js";
import { playerName } from "../../table/names.js";
import { narrate } from "../../table/story/narration.js";
import { html } from "../../base/html.js";
import { Timeline } from "./timeline.js";

/** @import {IconName} from "../../base/icons.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {View} from "../../table/types.js" */
/** @import {Replay} from "../../transport/protocol.js" */

const LOGGED_ACTIONS = 40;
const PAUSE_MS = 520;
const PAUSE_FOR_NEWS_MS = 1300;
const REST_MS = 500;
const NEWS = ["duel_ended", "met", "gate_opened", "transmuted", "player_out"];

export class Viewer {
  /** How many actions have been played. */
  at = 0;
  playing = false;
  table = /** @type {Table} */ (/** @type {unknown} */ (null));
  /** Each is called whenever `at` has changed, before the table is drawn. @type {(() => unknown)[]} */
  onMove = [];
  #timer = 0;
  #resting = 0;

  /** @param {Replay} replay @param {string} path its address in the page */
  constructor(replay, path) {
    this.path = path;
    this.replay = replay;
    this.timeline = new Timeline(replay);
  }

  /** @returns {View} */
  get view() {
    const { rules, seats } = this.replay;
    return { rules, seats, ...this.timeline.after(this.at), mine: [] };
  }

  /** @param {number} at */
  jump(at) {
    this.stop();
    this.at = Math.max(0, Math.min(at, this.timeline.length));
    for (const listener of this.onMove) listener();
    const entries = this.timeline.entries.slice(Math.max(0, this.at - LOGGED_ACTIONS), this.at);
    return this.table.show({ ...this.view, entries }, { jump: true });
  }

  /** Once it is at rest, the address holds this moment, so that a reload finds it. @param {() => boolean} reviewed */
  keepPlace(reviewed) {
    const place = () => `${this.path}${reviewed() ? "/review" : ""}${this.at ? `/at/${this.at}` : ""}`;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => setAddress(this.table.root, place()), REST_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const source = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || source.closest("dialog, .table-side")) return;
    const space = event.key === " " && !source.closest("button, a");
    const command = space ? () => this.#toggle() : this.#commands[event.key];
    if (!command) return;
    event.preventDefault();
    command();
  }

  /** The last action, in words. */
  told() {
    const { view } = this;
    const events = this.timeline.entries[this.at - 1]?.events;
    if (!events) return t("replay.opening");
    /** @param {typeof events[0]} event */
    const tell = (event) =>
      event.type === "turn_started"
        ? t("replay.turn_begins", { player: playerName(view, event.player) })
        : narrate(event, view);
    return events.flatMap((event) => tell(event) ?? []).join(" ");
  }

  scrubber() {
    const { at, timeline, view } = this;
    return html`<input
      type="range"
      min="0"
      max=${timeline.length}
      .value=${String(at)}
      aria-label=${t("replay.position")}
      aria-valuetext=${t("replay.where", { round: view.state.round, at, length: timeline.length })}
      @input=${(/** @type {any} */ event) => this.jump(Number(event.target.value))}
    />`;
  }

  buttons() {
    const { at, playing, timeline } = this;
    /** @type {(label: string, picture: IconName, key: string, idle: boolean) => unknown} */
    const button = (label, picture, key, idle) =>
      html`<button
        class="button"
        data-key=${key}
        aria-label=${label}
        title=${label}
        aria-disabled=${idle}
        @click=${this.#commands[key]}
      >
        ${icon(picture)}
      </button>`;
    const toggle = t(playing ? "replay.pause" : "replay.play");
    return html`<div class="replay-buttons" data-repeats>
      ${button(t("replay.turn_back"), "skip", "ArrowUp", !at)}
      ${button(t("replay.step_back"), "back", "ArrowLeft", !at)}
      <button class="button primary" aria-label=${toggle} title=${toggle} @click=${() => this.#toggle()}>
        ${icon(playing ? "pause" : "play")}
      </button>
      ${button(t("replay.step_on"), "next", "ArrowRight", at === timeline.length)}
      ${button(t("replay.turn_on"), "skip", "ArrowDown", at === timeline.length)}
    </div>`;
  }

  /** @type {Record<string, () => unknown>} */
  #commands = {
    ArrowLeft: () => this.jump(this.at - 1),
    ArrowRight: () => {
      this.stop();
      this.#step();
    },
    ArrowUp: () => this.jump(this.timeline.turnBefore(this.at)),
    ArrowDown: () => this.jump(this.timeline.turnAfter(this.at)),
    Home: () => this.jump(0),
    End: () => this.jump(this.timeline.length),
  };

  #toggle() {
    if (this.playing) {
      this.stop();
      return this.table.refresh();
    }
    if (this.at === this.timeline.length) void this.jump(0);
    this.playing = true;
    this.#step();
  }

  #step() {
    const entry = this.timeline.entries[this.at];
    if (entry) this.at += 1;
    this.playing &&= this.at < this.timeline.length;
    if (!entry) return this.table.refresh();
    for (const listener of this.onMove) listener();
    // The table would otherwise finish its pause over the action before.
    this.table.skip();
    void this.table.show({ ...this.view, entries: [entry] });
    if (!this.playing) return;
    const news = entry.events.some(({ type }) => NEWS.includes(type));
    this.#timer = setTimeout(() => this.#step(), news ? PAUSE_FOR_NEWS_MS : PAUSE_MS);
  }
}
