/** A whole game, and the state after any number of its actions. */

/** @import {GameEvent, State} from "../table/types.js" */
/** @typedef {{player: number | null, action: string, events: GameEvent[], changes: Record<string, any>}} Frame */

const LISTS = ["pieces", "seats", "springs"];

export class Timeline {
  /** @type {State[]} */
  states;
  /** The number of actions at which each turn begins, and at which the record ends. */
  stops = [0];

  /**
   * @param {State} opening
   * @param {Frame[]} entries
   */
  constructor(opening, entries) {
    this.entries = entries;
    this.states = [opening];
    entries.forEach(({ events, changes }, index) => {
      this.states.push(changed(this.states[index], changes));
      // After the roll, so that a stop shows what the player had to play with.
      if (events.some(({ type }) => type === "rolled" || type === "no_roll")) this.stops.push(index + 1);
    });
    this.stops.push(entries.length);
  }

  get length() {
    return this.entries.length;
  }

  /** @param {number} at */
  turnAfter(at) {
    return this.stops.find((stop) => stop > at) ?? this.length;
  }

  /** @param {number} at */
  turnBefore(at) {
    return this.stops.findLast((stop) => stop < at) ?? 0;
  }
}

/**
 * States share whatever an action left alone, so a long game stays small.
 * @param {any} state
 * @param {Record<string, any>} changes as the Python module transmuta.teaching.frames gives them
 * @returns {State}
 */
function changed(state, changes) {
  const next = { ...state, ...changes };
  for (const key of LISTS) {
    const some = changes[key];
    if (!some || Array.isArray(some)) continue;
    next[key] = state[key].map((/** @type {object} */ item, /** @type {number} */ index) =>
      index in some ? { ...item, ...some[index] } : item,
    );
  }
  return next;
}
