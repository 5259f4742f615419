/** Shows what happened one beat at a time, so that bots' turns and duels can be followed. */

import { settings } from "../kept/settings.js";

/** @import {Entry, GameEvent, State, View} from "./types.js" */
/** @typedef {{state: State, events: GameEvent[], own: boolean}} Beat */

export const SPEEDS = { follow: 1, fast: 3, skip: Infinity };

/**
 * Milliseconds to look at an event before the next one comes.
 * @type {Record<string, number>}
 */
const HOLD = {
  rolled: 260,
  no_roll: 350,
  moved: 160,
  took: 200,
  harvested: 300,
  deposited: 200,
  gate_opened: 700,
  turned_lethal: 700,
  transmuted: 700,
  duel_started: 450,
  duel_rolled: 520,
  aura_given: 550,
  duel_ended: 900,
  met: 900,
  orb_stolen: 300,
  player_out: 600,
  recruited: 500,
};
const HOLD_A_STEP = 45;
const BETWEEN_WALKS = ["turn_ended", "turn_started", "rolled", "no_roll", "spring_refilled"];

/** @param {GameEvent} event */
const inDuel = (event) => /^(duel_|aura_|met$)/.test(event.type);

export class Playback {
  /** @type {Beat[]} */
  #beats = [];
  #timer = 0;
  /** The beat on show is news to the player: more than their own walk or chore. */
  #news = false;
  #show;
  #onRest;

  /**
   * @param {(beat: Beat, animate: boolean) => number} show gives the least time that the beat takes
   * @param {() => void} onRest
   */
  constructor(show, onRest) {
    this.#show = show;
    this.#onRest = onRest;
  }

  /** The last beat has been shown, and has had its time. */
  get resting() {
    return !this.#timer && !this.behind;
  }

  /** True while the table shows an earlier moment than the game's. */
  get behind() {
    return this.#beats.length > 0;
  }

  /** Until this is over, the player is watching, and is asked nothing. */
  get playing() {
    return this.behind || this.#news;
  }

  /** @param {View} view */
  add(view) {
    this.#beats.push(...beatsOf(view));
    // A player's own move never waits for an earlier beat's pause.
    if (!this.#timer || this.#beats[0]?.own) this.#advance();
  }

  /** Goes straight to the present. */
  skip() {
    const beats = this.#beats;
    const last = beats.at(-1);
    this.stop();
    if (last) this.#show({ ...last, events: beats.flatMap((beat) => beat.events) }, false);
    this.#onRest();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#news = false;
    this.#beats = [];
  }

  #advance() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const unwatched = settings.pace === "skip" || document.hidden;
    if (unwatched && this.#beats.some((beat) => !beat.own)) return this.skip();
    const beat = this.#beats.shift();
    this.#news = beat ? !beat.own || beat.events.some(inDuel) : false;
    if (!beat) return this.#onRest();
    const hold = holdOf(beat) / (beat.own ? 1 : SPEEDS[settings.pace]);
    this.#timer = setTimeout(() => this.#advance(), Math.max(hold, this.#show(beat, true)));
  }
}

/**
 * One beat for each action, but one for the whole of a player's own gesture, and one for the
 * last player's walk to the centre.
 * @param {View} view
 */
function beatsOf(view) {
  /** @type {Beat[]} */
  const beats = [];
  /** @type {Beat | undefined} */
  let march;
  for (const entry of view.entries ?? []) {
    const { player, state } = entry;
    const events = eventsOf(entry);
    const own = view.mine.includes(player ?? 0) && !events.some(({ type }) => type === "rolled");
    const last = beats.at(-1);
    if (state && last && last.state.seats.filter(({ out }) => !out).length === 1) {
      march ??= beats[beats.push({ state, events: [], own: false }) - 1];
      Object.assign(march, { state, events: oneWalk([...march.events, ...events]) });
    } else if (last && (!state || (own && last.own && !last.events.some(inDuel) && !events.some(inDuel)))) {
      last.events = [...last.events, ...events];
      last.state = state ?? view.state;
    } else {
      beats.push({ state: state ?? view.state, events, own: own && !events.some(isDuelRoll) });
    }
  }
  return beats;
}

/** Those that a stand-in played are marked so. @param {Entry} entry */
export function eventsOf({ events, stand_in }) {
  return stand_in ? events.map((event) => ({ ...event, stand_in })) : events;
}

/** Leaves out the rolls between a lone player's walks, and joins them. @param {GameEvent[]} events */
function oneWalk(events) {
  /** @type {GameEvent[]} */
  const kept = [];
  for (const event of events.filter(({ type }) => !BETWEEN_WALKS.includes(type))) {
    const last = kept.at(-1);
    if (event.path && last?.path && last.piece === event.piece)
      kept[kept.length - 1] = { ...last, path: [...last.path, ...event.path.slice(1)] };
    else kept.push(event);
  }
  return kept;
}

/** @param {GameEvent} event */
function isDuelRoll(event) {
  return event.type === "duel_rolled";
}

/** @param {Beat} beat */
function holdOf({ events }) {
  return events.reduce((sum, { type, path }) => sum + (HOLD[type] ?? 0) + HOLD_A_STEP * (path?.length ?? 0), 0);
}
