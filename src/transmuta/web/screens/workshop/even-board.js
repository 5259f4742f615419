/** A board of any shape, with each player's places a third of the way round from the last's. */

import { EDITED, RINGS, SEATS, sizeOf } from "./places.js";

export const SIDES = [3, 4, 5, 6, 7, 8];
const LONGEST_RING = 80;
const COLOURS = "CMY";

/** The lengths that a ring's side may have, with room for the rings inside and outside it.
 * @param {{sides: number, side_lengths: number[]}} board @param {number} ring 0 is the outer one */
export function lengthsFor({ sides, side_lengths: lengths }, ring) {
  const low = (lengths[ring + 1] ?? 1) + 1;
  const high = ring ? lengths[ring - 1] - 1 : Math.floor(LONGEST_RING / sides) + 1;
  return Array.from({ length: Math.max(0, high - low + 1) }, (_, step) => low + step);
}

/** Each ring stays about as long as it was. @param {any} board @param {number} sides */
export function withSides(board, sides) {
  const lengths = [...RINGS].map(
    (ring) => Math.min(Math.round(sizeOf(board, ring) / sides), Math.floor(LONGEST_RING / sides)) + 1,
  );
  const longest = Math.floor(LONGEST_RING / sides) + 1;
  for (const ring of [2, 1, 0])
    lengths[ring] = Math.min(longest - ring, Math.max(lengths[ring], (lengths[ring + 1] ?? 1) + 1));
  return evenBoard(sides, lengths);
}

/** @param {number} sides @param {number[]} lengths */
export function evenBoard(sides, lengths) {
  const board = { name: EDITED, sides, side_lengths: lengths };
  /** The square a share of the way round a ring, and some steps on. @param {string} ring @param {number} share */
  const at = (ring, share, steps = 0) =>
    `${ring}${(Math.round(share * sizeOf(board, ring) + 1e-9) + steps + sizeOf(board, ring)) % sizeOf(board, ring)}`;
  const [outer, middle] = [sizeOf(board, "E") / 15, sizeOf(board, "I") / 9].map((steps) =>
    Math.max(1, Math.round(steps)),
  );
  // At the corners if the colours can share them evenly, and otherwise at the thirds.
  const count = sides % SEATS ? SEATS : sides;
  const springs = ["E", "I"].flatMap((ring) =>
    Array.from({ length: count }, (_, n) => [at(ring, n / count), COLOURS[n % SEATS]]),
  );
  /** Nearer to the gate, rather than on a spring. @type {(ring: string, share: number, steps: number) => string} */
  const beside = (ring, share, steps) => {
    const taken = Math.abs(steps) > 1 && springs.some(([square]) => square === at(ring, share, steps));
    return at(ring, share, taken ? steps - Math.sign(steps) : steps);
  };
  const players = Array.from({ length: SEATS }, (_, seat) => {
    const own = 0.5 / count + seat / SEATS;
    const next = 0.5 / count + ((seat + 1) % SEATS) / SEATS;
    return {
      home: beside("E", own, outer),
      outer_altar: beside("E", own, -outer),
      middle_altar: beside("I", own, -middle),
      gate1: [at("E", own), at("I", own)],
      gate2: [at("I", next), at("F", next)],
      gate3: [at("F", next), "W"],
    };
  });
  return { ...board, springs: Object.fromEntries(springs), players };
}
