/** What is said of each person at a table. */

import { t } from "../base/words.js";
import { html } from "../base/html.js";
import { seatName } from "./names.js";

/** @import {SeatHolder, SeatView} from "../transport/protocol.js" */
/** @import {View} from "../transport/view.js" */

/**
 * @param {View} view
 * @param {SeatView} seat
 */
export function presence(view, seat) {
  const [state, text] = whereabouts(view, seat);
  return html`<span class="online-presence" data-state=${state}>${text}</span>`;
}

/**
 * @param {View} view
 * @param {SeatView} seat
 */
function whereabouts(view, seat) {
  if (seat.kind === "bot") return ["bot", t("online.is_bot")];
  if (seat.kind === "open" || !seat.ready) return ["away", t("online.is_awaited")];
  if (seat.covered && view.status === "playing") return ["away", t("online.is_covered")];
  if (view.mine.includes(seat.player)) return ["here", t("online.is_you")];
  return seat.connected ? ["here", t("online.is_connected")] : ["away", t("online.is_away")];
}

/**
 * Whether this is a person who is still in the game, and makes their own decisions.
 * @param {View} view
 * @param {SeatView} seat
 */
export function isPlaying(view, seat) {
  return view.status === "playing" && !seat.covered && voters(view).includes(seat);
}

/** Those whose consent it takes to stop the game: the people who are still in. @param {View} view */
export function voters(view) {
  return view.seats.filter((seat) => seat.kind === "human" && !seat.leaving && !view.state.seats[seat.player - 1].out);
}

/**
 * Whether this browser may ask a bot to play for that seat.
 * @param {View} view
 * @param {SeatView} seat
 */
export function canCover(view, seat) {
  const asker = view.mine.some((player) => isPlaying(view, view.seats[player - 1]));
  return (
    asker && !view.mine.includes(seat.player) && seat.grace !== null && Date.now() >= view.heard + 1000 * seat.grace
  );
}

/** Why a player is not there, if they are not. @param {View} view @param {number} player */
export function absenceOf(view, player) {
  const seat = view.seats[player - 1];
  if (view.status !== "playing" || seat.kind !== "human" || view.state.seats[player - 1].out) return "";
  return seat.covered ? t("online.is_covered") : seat.connected || seat.program ? "" : t("online.is_away");
}

/**
 * @typedef {{seats: SeatHolder[], mine: number[], status: string, tournament: string | null, slow?: boolean,
 *   clock?: View["clock"]}} Seated
 */

/**
 * Whether this browser's turns there are waited for: by someone on another device, a tournament or the calendar.
 * @param {Seated} game
 */
export function isWaitedFor({ seats, mine, tournament, slow, clock }) {
  const company = seats.some(({ kind, player }) => kind !== "bot" && !mine.includes(player));
  return mine.length > 0 && Boolean(company || tournament || slow || clock?.slow);
}

/** The players' names, if this browser is waited for now. @param {Seated} game @param {number | null} toAct */
export function turnAt(game, toAct) {
  const awaited = game.status === "playing" && isWaitedFor(game) && game.mine.includes(toAct ?? 0);
  return awaited ? game.seats.map(seatName).join(" · ") : null;
}
