/** A whole game, and how it stood after any number of its actions. */

import { withStates } from "../../transport/changes.js";

/** @import {Replay} from "../../transport/protocol.js" */

export class Timeline {
  /** The number of actions at which each turn begins, and at which the record ends. */
  stops = [0];
  #opening;

  /** @param {Pick<Replay, "opening" | "position" | "frames">} replay */
  constructor({ opening, position, frames }) {
    this.#opening = { state: opening, position, idle: [] };
    this.entries = withStates(opening, frames);
    frames.forEach(({ events }, index) => {
      // After the roll, so that a stop shows what the player had to play with.
      if (events.some(({ type }) => type === "rolled" || type === "no_roll")) this.stops.push(index + 1);
    });
    this.stops.push(frames.length);
  }

  get length() {
    return this.entries.length;
  }

  /** @param {number} at */
  after(at) {
    const { state, position, idle } = this.entries[at - 1] ?? this.#opening;
    return { state, position, idle };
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
