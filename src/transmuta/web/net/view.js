/** The view of a table, built up from the server's messages, each of which holds only what changed. */

const LOG_LENGTH = 150;
const CHAT_LENGTH = 100;

/**
 * @typedef {object} SeatView
 * @property {number} player
 * @property {string} name
 * @property {"human" | "bot" | "open"} kind
 * @property {string | null} bot
 * @property {boolean} connected
 * @property {boolean} covered a bot plays for this person
 * @property {boolean} leaving
 * @property {boolean} always_help
 * @property {boolean} wants_stop
 * @property {boolean} ready
 *
 * @typedef {{version: number, n: number, player: number, action: string, events: any[], state?: any}} Entry
 * @typedef {{n: number, player: number, name: string, text: string}} ChatLine
 *
 * @typedef {object} View
 * @property {string} id
 * @property {string} code
 * @property {number} version
 * @property {"lobby" | "playing" | "over" | "stopped"} status
 * @property {boolean} too_long stopped by the server, at its limit on a game's length
 * @property {any} rules
 * @property {string | null} preset
 * @property {SeatView[]} seats
 * @property {number[]} mine
 * @property {any} state
 * @property {any} guide
 * @property {number} length the number of actions played
 * @property {number | null} undo the player who may undo
 * @property {boolean} can_undo
 * @property {boolean} can_remove_seat
 * @property {boolean} hints
 * @property {boolean} online another device holds, or may take, a seat
 * @property {{seconds: number, player: number | null, ends: number} | null} clock
 * @property {number} spectators
 * @property {ChatLine[]} chat
 * @property {string | null} rematch
 * @property {boolean} fresh draw `state` at once: there are no entries that lead to it
 * @property {boolean} undone
 * @property {Entry[]} entries new since the last view, each with the state after it
 * @property {Entry[]} log
 */

/**
 * @param {View | null} before
 * @param {any} message
 * @returns {View}
 */
export function merged(before, { said, ...message }) {
  /** @type {View} */
  const view = { ...before, fresh: false, undone: false, entries: [], ...message };
  const last = view.entries.at(-1);
  for (const entry of view.entries) view.state = entry.state = filledIn(entry.state, view.state);
  if (view.undone) view.log = view.log.filter((entry) => entry.n <= view.length - view.entries.length);
  if (last) {
    const added = view.entries.map((entry) => ({ ...entry, state: undefined }));
    view.log = [...view.log, ...added].slice(-LOG_LENGTH);
  }
  if (said) view.chat = [...view.chat, ...said].slice(-CHAT_LENGTH);
  if (message.clock) view.clock = { ...message.clock, ends: performance.now() + 1000 * message.clock.left };
  view.can_undo = view.undo !== null && view.mine.includes(view.undo);
  view.online = view.seats.some((seat) => seat.kind !== "bot" && !view.mine.includes(seat.player));
  return view;
}

/**
 * An entry's state has null for each piece, seat and spring that its action left as it was.
 * @param {any} state
 * @param {any} before
 */
function filledIn(state, before) {
  const list = (/** @type {string} */ name) => /** @type {any[]} */ (state[name]).map((item, at) => item ?? before[name][at]);
  return { ...state, pieces: list("pieces"), seats: list("seats"), springs: list("springs") };
}
