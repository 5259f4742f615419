/** What is on the board, in plain words: for screen readers, and for whoever points at it. */

import { listOf, t } from "../base/words.js";

/** @import {Piece, Scene, Target} from "./types.js" */

/** @param {Scene} scene @param {number} player */
const nameOf = ({ names }, player) => names[player] || t("board.player", { player });

/** @param {string} colour */
const colourName = (colour) => t(`term.colour.${colour}`).toLowerCase();

/** @param {Scene} scene @param {Piece} piece */
export function describePiece(scene, piece) {
  const kind = t(`term.class.${piece.class}`);
  const parts = [t("board.piece", { name: nameOf(scene, piece.player), kind, id: piece.id })];
  if (piece.orbs) parts.push(t("board.carries", { orbs: listOf([...piece.orbs].map(colourName)) }));
  if (piece.down) parts.push(t(piece.down > 1 ? "explain.down" : "explain.down_no_more", { count: piece.down - 1 }));
  if (piece.tied_to) parts.push(t("board.tied", { id: piece.tied_to }));
  if (piece.weakened) parts.push(t("board.weakened"));
  if (piece.harvest_in === 0) parts.push(t("board.can_harvest"));
  if (piece.harvest_in) parts.push(t("board.harvests", { count: piece.harvest_in }));
  if (piece.sacrifice_in) parts.push(t("board.pays_out", { count: piece.sacrifice_in }));
  return parts.join(", ");
}

/**
 * @param {Scene} scene
 * @param {{colour: string, orbs?: number, refill?: {player: number, turns: number} | null}} spring
 */
export function describeSpring(scene, { colour, orbs, refill }) {
  const spring = t("board.spring", { colour: colourName(colour) });
  if (orbs) return `${spring}, ${t("board.orbs", { count: orbs })}`;
  if (!refill) return spring;
  return `${spring}, ${t("board.refills", { count: refill.turns, name: nameOf(scene, refill.player) })}`;
}

/** @param {Scene} scene @param {{player: number, gate: number}} gate */
export function describeGate(scene, { player, gate }) {
  const title = t("board.gate", { gate, name: nameOf(scene, player) });
  const seat = scene.state?.seats[player - 1];
  if (!seat) return title;
  if (seat.gates[gate - 1]) return `${title}, ${t("board.open")}`;
  if (seat.paying?.gate !== gate) return `${title}, ${t("board.closed")}`;
  const { price, owed } = seat.paying;
  return `${title}, ${t("board.paid", { paid: price - owed, price })}`;
}

/** @param {Scene} scene @param {string} square */
function describeSquare(scene, square) {
  const { board } = scene.rules;
  const parts = [square];
  if (square === "W") parts.push(t("board.winner"));
  const colour = scene.drawing.springs[square];
  if (colour) {
    const spring = scene.state?.springs.find((found) => found.square === square);
    parts.push(describeSpring(scene, spring ?? { colour }));
  }
  for (const [seat, places] of board.players.entries()) {
    if ([places.outer_altar, places.middle_altar].includes(square)) parts.push(t("board.altar"));
    if (places.home === square && seat < scene.players) {
      parts.push(t("board.home", { name: nameOf(scene, seat + 1) }));
    }
  }
  for (const gate of scene.drawing.gates) {
    if (gate.foot === square) parts.push(t("board.foot", { gate: describeGate(scene, gate) }));
  }
  return parts.join(", ");
}

/**
 * @param {Scene} scene
 * @param {Pick<Target, "square"> & Partial<Target> | string} subject or a square's or piece's name
 */
export function describe(scene, subject) {
  const name = typeof subject === "string" ? subject : subject.square;
  const piece = scene.pieces.find(({ id }) => id === name);
  if (piece) return `${piece.square}: ${describePiece(scene, piece)}`;
  const here = scene.pieces.filter(({ square }) => square === name);
  return [describeSquare(scene, name), ...here.map((found) => describePiece(scene, found))].join(". ");
}
