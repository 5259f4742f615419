/** The view of a table, built up from its greeting and from updates that hold only what changed. */

import { withStates } from "./changes.js";

/** @import {ClockView, Company, Countdown, Frame, GameState, Greeting, Stamp, Update} from "./protocol.js" */

const LOG_LENGTH = 150;
const CHAT_LENGTH = 100;

/**
 * @typedef {object} Derived
 * @property {(ClockView & {ends: number}) | null} clock `ends` is a time as `Date.now` gives it
 * @property {number | null} round_ends the same, for a tournament's round
 * @property {number} skew the least by which `Date.now` has been ahead of the app's calendar
 * @property {number} heard when the company was last told, as `Date.now` gives it
 * @property {string} [bot_fault]
 * @property {boolean} can_undo
 * @property {boolean} online another device holds, or may take, a seat
 * @property {boolean} fresh draw `state` at once: there are no entries that lead to it
 * @property {boolean} undone
 * @property {(Frame & {state: GameState})[]} entries new since the last view
 *
 * @typedef {Omit<Greeting, "kind" | "company" | "stamp"> & Company & Omit<Stamp, "clock" | "round_clock">
 *   & Derived} View
 */

/**
 * @param {Greeting} greeting
 * @returns {View}
 */
export function greeted({ company, stamp, ...rest }) {
  return completed({
    ...rest,
    ...company,
    ...timed(stamp, Infinity),
    heard: Date.now(),
    fresh: true,
    undone: false,
    entries: [],
  });
}

/**
 * @param {View} before
 * @param {Update} update
 * @returns {View}
 */
export function updated(before, { company, stamp, frames = [], said, undone = false, ...rest }) {
  const entries = withStates(before.state, frames);
  const { state, position } = entries.at(-1) ?? before;
  const view = {
    ...before,
    state,
    position,
    ...rest,
    ...company,
    ...(company && { heard: Date.now() }),
    ...(stamp && timed(stamp, before.skew)),
  };
  const kept = undone ? before.log.filter(({ n }) => n <= view.length - frames.length) : before.log;
  const log = frames.length ? [...kept, ...frames].slice(-LOG_LENGTH) : kept;
  const chat = said ? [...before.chat, ...said].slice(-CHAT_LENGTH) : view.chat;
  return completed({ ...view, fresh: false, undone, entries, log, chat });
}

/**
 * A tab that slept reads its messages late, so time counts from when each was sent.
 * @param {Stamp} stamp
 * @param {number} before the skew so far
 */
function timed({ clock, round_clock: round, ...stamp }, before) {
  const sent = clock ?? round;
  const skew = sent ? Math.min(before, Date.now() - 1000 * sent.at) : before;
  const end = (/** @type {Countdown} */ { at, left }) => skew + 1000 * (at + left);
  return { ...stamp, skew, clock: clock && { ...clock, ends: end(clock) }, round_ends: round && end(round) };
}

/**
 * @param {Omit<View, "can_undo" | "online">} view
 * @returns {View}
 */
function completed(view) {
  const { undo, mine, seats } = view;
  const online = seats.some((seat) => seat.kind !== "bot" && !mine.includes(seat.player));
  return { ...view, can_undo: undo !== null && mine.includes(undo), online };
}
