/** What a piece, a square or a player's card is, in words. */

import { t } from "../../base/words.js";
import { ability, colourName, letters, orbsName, pieceLabel, pieceName, playerName, sentence } from "../names.js";
import { placeName } from "../places.js";

/** @import {Piece, Holdings, Target, View} from "../types.js" */
/** @typedef {{title: string, lines: string[], figure?: string}} Explanation */

/**
 * A piece's conditions and timers, each in a few words.
 * @param {View} view
 * @param {Piece} piece
 */
export function pieceStates(view, piece) {
  const { down, tied_to: rival, weakened, harvest_in: harvest, sacrifice_in: payout, returns_in: back } = piece;
  if (!piece.square) return [back ? t("explain.returns", { count: back }) : t("explain.removed")];
  return [
    down ? t(down > 1 ? "explain.down" : "explain.down_no_more", { count: down - 1 }) : "",
    rival ? t("explain.tied", { rival: pieceName(view, rival) }) : "",
    weakened ? t("explain.weakened") : "",
    harvest === null ? "" : harvest ? t("explain.harvest_in", { count: harvest }) : t("explain.harvest_ready"),
    payout ? t("explain.payout_in", { count: payout }) : "",
  ].filter(Boolean);
}

/**
 * @param {View} view
 * @param {Piece} piece
 * @returns {Explanation}
 */
export function explainPiece(view, piece) {
  const facts = [
    t("explain.level", { level: piece.level }),
    piece.orbs ? t("explain.carries", { orbs: orbsName(piece.orbs) }) : "",
    ...pieceStates(view, piece),
  ];
  return {
    title: sentence(view, pieceName(view, piece.id)),
    figure: piece.class,
    lines: [
      facts.filter(Boolean).join(" · "),
      ability(view.rules, piece.class),
      piece.square && !piece.active ? t("explain.inactive") : "",
      piece.weakened ? t("explain.weakened_means") : "",
    ].filter(Boolean),
  };
}

/**
 * @param {View} view
 * @param {Target} target
 * @returns {Explanation}
 */
export function explainSquare(view, { square, gate }) {
  const { state, rules } = view;
  const lines = [];
  const spring = state.springs.find((each) => each.square === square);
  if (spring && !gate) {
    const { refill, orbs: count } = spring;
    lines.push(
      t(count ? "explain.spring" : "explain.spring_empty", {
        colour: colourName(spring.colour),
        count,
      }),
    );
    if (refill) lines.push(t("explain.refill", { count: refill.turns, player: playerName(view, refill.player) }));
  }
  /** @type {Record<string, any>[]} */
  const places = rules.board.players;
  if (!gate && places.some((place) => [place.outer_altar, place.middle_altar].includes(square))) {
    lines.push(t("explain.altar"));
  }
  for (const holdings of state.seats) {
    const place = places[holdings.player - 1];
    if (!gate && place.home === square) lines.push(t("explain.home", { player: playerName(view, holdings.player) }));
    for (const number of [1, 2, 3]) {
      const pointed = gate
        ? gate.player === holdings.player && gate.gate === number
        : place[`gate${number}`][0] === square;
      if (pointed) lines.push(gateText(view, holdings, number));
    }
  }
  if (square === "W") lines.push(t("explain.centre"));
  return {
    title: sentence(view, placeName(view, square)),
    lines: lines.length ? lines : [t("explain.plain")],
  };
}

/**
 * @param {View} view
 * @param {number} player
 * @returns {Explanation}
 */
export function explainSeat(view, player) {
  const holdings = view.state.seats[player - 1];
  const pieces = view.state.pieces.filter((piece) => piece.player === player);
  return {
    title: playerName(view, player),
    lines: holdings.out
      ? [t("explain.out")]
      : [
          gateText(view, holdings, Math.min(holdings.gates_open + 1, 3)),
          t("explain.offering", { orbs: orbsName(letters(holdings.offering)) }),
          t("explain.store", { orbs: orbsName(letters(holdings.store)) }),
          ...pieces.map((piece) =>
            [pieceLabel(view, piece.id), piece.square && placeName(view, piece.square), ...pieceStates(view, piece)]
              .filter(Boolean)
              .join(" · "),
          ),
        ],
  };
}

/**
 * @param {View} view
 * @param {Holdings} holdings
 * @param {number} gate
 */
function gateText(view, holdings, gate) {
  const { paying } = holdings;
  const params = {
    gate,
    player: playerName(view, holdings.player),
    orbs: orbsName(paying?.lacks ?? ""),
    count: paying?.owed,
  };
  if (holdings.gates[gate - 1]) return t(holdings.out ? "explain.gate_free" : "explain.gate_open", params);
  return t(gate === 3 || gate === paying?.gate ? `explain.gate.${gate}` : "explain.gate_later", params);
}
