/** Where each piece is drawn. Pieces that share a square fan out, so that none hides another. */

import { distance } from "./plane.js";

/** @import {Drawing, Piece, Spot} from "./types.js" */

/** A piece's size, as a share of a square's, by how many stand there. */
const SCALES = [1, 0.82, 0.82, 0.8];
/** Even on a board of tiny squares, a piece stays large enough to read. */
const SMALLEST_SQUARE = 72;
const LARGEST_SQUARE = 94;
/** Neighbours may overlap only at their rims; in a row, there is room for the badges too. */
const SPACING = 0.95;
const ROW_SPACING = 1.16;
const CLEARANCE = 0.5;

/**
 * @param {Drawing} drawing
 * @param {Piece[]} pieces
 * @returns {Map<string, Spot>}
 */
export function arrange(drawing, pieces) {
  const full = Math.min(LARGEST_SQUARE, Math.max(SMALLEST_SQUARE, drawing.squares.E0.size));
  const placed = pieces.map((piece) => {
    const square = drawing.squares[piece.square];
    const crowd = pieces.filter((other) => other.square === piece.square);
    const size = full * SCALES[Math.min(crowd.length, SCALES.length) - 1];
    const seat = seatIn(crowd.length, crowd.indexOf(piece), square.inward);
    const spot = { x: square.x + seat.x * size, y: square.y + seat.y * size, size };
    return {
      id: piece.id,
      spot,
      alone: crowd.length === 1,
      foreign: crowd.length > 1 ? foreignTo(piece.square, drawing) : [],
    };
  });
  for (let round = 0; round < 40; round++) {
    for (const a of placed) {
      for (const b of placed) if (a.id < b.id) pushApart(a, b);
      for (const square of a.foreign) keepOff(a.spot, square);
      keepInside(a.spot, drawing);
    }
  }
  return new Map(placed.map(({ id, spot }) => [id, spot]));
}

/** The nearby squares of other rings. A piece drawn on one would seem to have passed a gate.
 * @param {string} name @param {Drawing} drawing */
function foreignTo(name, { squares }) {
  const near = (/** @type {Spot} */ square) => distance(square, squares[name]) < 4 * LARGEST_SQUARE;
  return Object.entries(squares).flatMap(([other, square]) => (other[0] !== name[0] && near(square) ? square : []));
}

/** @param {Spot} spot @param {Spot} square */
function keepOff(spot, square) {
  const apart = distance(spot, square);
  const overlap = (spot.size + square.size) * CLEARANCE - apart;
  if (overlap <= 0 || !apart) return;
  spot.x += ((spot.x - square.x) / apart) * overlap;
  spot.y += ((spot.y - square.y) / apart) * overlap;
}

/**
 * A piece's place in its crowd, in piece sizes. Two stand side by side, within their ring. More
 * spread across it too, to leave the neighbouring squares in view.
 * @param {number} count
 * @param {number} index
 * @param {{x: number, y: number}} inward
 */
function seatIn(count, index, inward) {
  if (count === 1) return { x: 0, y: 0 };
  const { x, y } = inward.x || inward.y ? inward : { x: 0, y: 1 };
  const [across, depth] = count === 2 ? [(index - 0.5) * Math.sign(-y || 1), 0] : rowSeat(count, index);
  return { x: x * depth - y * across, y: y * depth + x * across };
}

/** @param {number} count @param {number} index */
function rowSeat(count, index) {
  const rows = count > 6 ? 3 : 2;
  const first = Math.floor(count / rows);
  const widths = rows === 2 ? [first, count - first] : [first, 3, count - first - 3];
  let row = 0;
  while (index >= widths[row]) index -= widths[row++];
  return [(index - (widths[row] - 1) / 2) * ROW_SPACING, (row - (rows - 1) * 0.4) * ROW_SPACING];
}

/**
 * A piece that has its square to itself gives way less than one in a crowd.
 * @param {{spot: Spot, alone: boolean}} a
 * @param {{spot: Spot, alone: boolean}} b
 */
function pushApart(a, b) {
  const apart = distance(a.spot, b.spot);
  const overlap = ((a.spot.size + b.spot.size) / 2) * SPACING - apart;
  if (overlap <= 0) return;
  const x = apart ? (b.spot.x - a.spot.x) / apart : 1;
  const y = apart ? (b.spot.y - a.spot.y) / apart : 0;
  const share = a.alone === b.alone ? 0.5 : a.alone ? 0.05 : 0.95;
  a.spot.x -= x * overlap * share;
  a.spot.y -= y * overlap * share;
  b.spot.x += x * overlap * (1 - share);
  b.spot.y += y * overlap * (1 - share);
}

/** @param {Spot} spot @param {Drawing} drawing */
function keepInside(spot, { width, height }) {
  const margin = spot.size * 0.56;
  spot.x = Math.min(Math.max(spot.x, margin), width - margin);
  spot.y = Math.min(Math.max(spot.y, spot.size * 0.6), height - margin);
}
