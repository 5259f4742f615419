/** What a pointer or an arrow key means: the nearest thing, and more readily a useful one. */

import { basinOf, springsOf } from "./places.js";
import { distance, spotOf } from "./plane.js";

/** @import {Point, Scene, Target} from "./types.js" */

// All in squares. A pull is taken off a thing's distance, so its edge moves out by half as much.
const PULL = { lit: 0.2, useful: 0.4, piece: 0.12 };
const FARTHEST = 1.1;

/** @type {Record<string, Point>} */
const DIRECTIONS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

/**
 * @param {Scene} scene
 * @param {Point} point
 * @param {string} pointer
 * @param {{under?: string | null, without?: string | null}} [options] the square whose outline
 *   holds the point, and a piece to leave out because it is being dragged
 * @returns {Target | null}
 */
export function targetAt(scene, point, pointer, { under, without } = {}) {
  const { drawing, marks } = scene;
  const unit = drawing.squares.E0.size;
  // A mouse is precise, and its user sees what it is on before clicking.
  const strength = unit * (pointer === "mouse" ? 0.4 : 1);
  /** @param {string} name */
  const pull = (name) => {
    const useful = [marks.goals, marks.draggable, marks.selectable, marks.targets];
    if (useful.some((names) => names?.includes(name))) return PULL.useful * strength;
    return marks.reach && name in marks.reach ? PULL.lit * strength : 0;
  };

  const pieces = scene.pieces
    .filter(({ id }) => id !== without)
    .map(({ id, square }) => {
      const away = distance(point, spotOf(scene, id) ?? point);
      return { square, piece: id, gate: null, score: away - pull(id) - PULL.piece * unit };
    })
    .sort((a, b) => a.score - b.score);
  const squares = Object.entries(drawing.squares).map(([square, centre]) => {
    // The squares of the inner rings are long: all of one counts as near.
    const away = Math.min(distance(point, centre), square === under ? unit * 0.42 : Infinity);
    return { square, piece: null, gate: null, score: away - pull(square) };
  });
  const orbs = springsOf(scene).map(({ square }) => {
    return { square, piece: null, gate: null, score: distance(point, basinOf(scene, square)) + unit * 0.1 };
  });
  const gates = drawing.gates.map(({ x, y, player, gate, foot }) => {
    const score = distance(point, { x, y }) + unit * 0.15 - pull(foot);
    return { square: foot, piece: null, gate: { player, gate }, score };
  });

  const best = [...pieces, ...squares, ...orbs, ...gates].reduce((a, b) => (b.score < a.score ? b : a));
  if (best.score > FARTHEST * unit) return null;
  const here = pieces.filter(({ square }) => square === best.square).map(({ piece }) => piece);
  const piece = best.gate ? null : (here[0] ?? null);
  return { square: best.square, piece, pieces: here.sort(), gate: best.gate, pointer };
}

/**
 * The nearest square in a direction on screen, or `from` if there is none.
 * @param {Scene} scene
 * @param {string} from
 * @param {string} direction "up", "down", "left" or "right"
 * @param {string[]} [among] squares or pieces; all the squares if left out
 */
export function neighbour(scene, from, direction, among = Object.keys(scene.drawing.squares)) {
  const start = spotOf(scene, from);
  const way = DIRECTIONS[direction];
  let best = { name: from, score: Infinity };
  for (const name of among) {
    const spot = spotOf(scene, name);
    if (!start || !spot) continue;
    const [x, y] = [spot.x - start.x, spot.y - start.y];
    const ahead = x * way.x + y * way.y;
    const aside = Math.abs(x * way.y - y * way.x);
    const score = Math.hypot(x, y) + aside;
    if (ahead > 1 && ahead > aside / 4 && score < best.score) best = { name, score };
  }
  return best.name;
}
