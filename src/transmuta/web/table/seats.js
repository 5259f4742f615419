/** Each player's card: gates, offering, store, and pieces with their timers. */

import { icon } from "../base/icons.js";
import { botName, t } from "../base/words.js";
import { html, nothing } from "../base/html.js";
import { pieceStates } from "./sheets/explanations.js";
import { COLOURS, emblem, figure, letters, orb, orbRow, orbsName, pieceLabel, playerName } from "./names.js";

/** @import {Table} from "./table.js" */
/** @import {Orbs, Holdings, View} from "./types.js" */

/** Past this many, a gate's sockets give way to numbers. */
const MOST_SOCKETS = 12;

/** @param {Table} table */
export function seats(table) {
  const { view, options, inspector } = table;
  return view.state.seats.map((holdings) => {
    const { player, out } = holdings;
    const seat = view.seats.find((each) => each.player === player);
    const acting = view.state.to_act === player && !table.finished;
    const absence = options.absence?.(view, player);
    const own = view.mine.length === 1 && view.mine[0] === player;
    const role = absence || (seat?.kind === "bot" && seat.bot ? botName(seat.bot) : own ? t("table.you") : "");
    return html`<div class="seat ${acting ? "acting" : ""} ${out ? "out" : ""}" data-player=${player}>
      <button class="seat-summary" @click=${() => inspector.pinSeat(player)}>
        <span class="seat-name"
          >${emblem(player)}<b>${playerName(view, player)}</b>
          <small class=${absence ? "absent" : ""}>${role}</small></span
        >
        ${out ? html`<small>${t("table.out")}</small>` : gate(view, holdings)}
        <span class="seat-pools">
          ${pool(t("table.offering"), "altar", holdings.offering)}${pool(t("table.store"), "store", holdings.store)}
        </span>
      </button>
      <div class="seat-pieces">
        ${view.state.pieces
          .filter((piece) => piece.player === player && !out)
          .map(
            (piece) =>
              html`<button
                class="seat-piece ${piece.active ? "" : "inactive"}"
                @click=${() => inspector.pinPiece(piece.id)}
              >
                ${figure(piece.class)}
                <span><b>${pieceLabel(view, piece.id)}</b> <small>${pieceStates(view, piece).join(" · ")}</small></span>
                ${piece.orbs ? orbRow(piece.orbs) : nothing}
              </button>`,
          )}
      </div>
    </div>`;
  });
}

/**
 * The gate that a player works on, with a socket for each orb of its price.
 * @param {View} view
 * @param {Holdings} holdings
 */
function gate({ state }, { player, gates, gate1, paying }) {
  if (!paying) {
    const count = state.pieces.filter((piece) => piece.player !== player && piece.square).length;
    return html`<span class="seat-gate"
      ><small>${t("table.gate", { gate: 3 })}</small>
      <span>${gates[2] ? t("table.gate_open") : t("table.rivals_left", { count })}</span></span
    >`;
  }
  const { price, owed, lacks } = paying;
  const paid = price - owed;
  const sockets = () =>
    !lacks
      ? Array.from({ length: price }, (_, at) => html`<i class="socket ${at < paid ? "paid" : ""}"></i>`)
      : COLOURS.map((colour) => [
          ...Array.from({ length: gate1[colour] }, () => orb(colour)),
          ...[...lacks].flatMap((each) => (each === colour ? orb(colour, "unpaid") : [])),
        ]);
  return html`<span class="seat-gate"
    ><small>${t("table.gate", { gate: paying.gate })} <b>${paid}/${price}</b></small>
    <span class="sockets">${price <= MOST_SOCKETS ? sockets() : nothing}</span></span
  >`;
}

/**
 * @param {string} name
 * @param {"altar" | "store"} sign stands for the name where there is no room for it
 * @param {Orbs} counts
 */
function pool(name, sign, counts) {
  const orbs = letters(counts);
  return html`<span class="pool ${orbs ? "" : "empty"}"
    ><small>${icon(sign)}<span>${name}</span></small>
    <span role="img" aria-label=${orbsName(orbs)}
      >${
        orbs
          ? COLOURS.map((colour) =>
              counts[colour] ? html`${orb(colour)}${counts[colour] > 1 ? counts[colour] : ""}` : nothing,
            )
          : "–"
      }</span
    ></span
  >`;
}
