/** Points and ways in the board's picture. */

/** @import {Drawing, Point, Scene, Spot} from "./types.js" */

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point[]} points */
export const pathData = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}`;

/** The point `length` along the way from `from` to `to`.
 * @param {Point} from @param {Point} to @param {number} length */
export function toward(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Where a square or a piece is drawn.
 * @param {Scene} scene
 * @param {string} name
 * @returns {Spot | undefined}
 */
export const spotOf = (scene, name) => scene.spots.get(name) ?? scene.drawing.squares[name];

/**
 * The way through squares or pieces, which follows a gate's bridge where it crosses one.
 * @param {Scene} scene
 * @param {string[]} names
 * @returns {Point[]}
 */
export function wayThrough(scene, names) {
  return names.flatMap((name, index) => {
    const spot = spotOf(scene, name);
    return spot ? [...bridgeBetween(scene.drawing, names[index - 1], name), spot] : [];
  });
}

/** @param {Drawing} drawing @param {string} from @param {string} to */
function bridgeBetween(drawing, from, to) {
  for (const { foot, head, bridge } of drawing.gates) {
    if (foot === from && head === to) return bridge.slice(1, -1);
    if (foot === to && head === from) return bridge.slice(1, -1).reverse();
  }
  return [];
}

/** The CSS transform that puts a box of 100 units on a spot.
 * @param {Point} point @param {number} size */
export const placement = ({ x, y }, size) =>
  `translate(${(x - 50).toFixed(1)}%, ${(y - 50).toFixed(1)}%) scale(${(size / 100).toFixed(3)})`;
