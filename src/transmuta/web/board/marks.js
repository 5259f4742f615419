/** The marks that the board is handed: those on the floor, and those above the pieces. */

import { nothing, svg } from "../base/html.js";
import { distance, pathData, spotOf, toward, wayThrough } from "./plane.js";

/** @import {Point, Scene, Square} from "./types.js" */

/**
 * @template Drawn
 * @param {Scene} scene
 * @param {string[] | undefined} names
 * @param {(square: Square, name: string) => Drawn} draw
 */
function onSquares({ drawing }, names, draw) {
  return (names ?? []).flatMap((name) => (drawing.squares[name] ? [draw(drawing.squares[name], name)] : []));
}

/**
 * One path for all the squares: dozens of elements would be made, styled and laid out at every tap.
 * @param {Scene} scene @param {string[] | undefined} names @param {string} kind @param {string} [fill]
 */
function shaded(scene, names, kind, fill) {
  const outlines = onSquares(scene, names, ({ outline }) => outline).join("");
  if (!outlines) return nothing;
  return svg`<path class=${kind} data-squares=${names?.join(" ")} d=${outlines} fill=${fill ?? nothing}></path>`;
}

/** @param {Scene} scene @param {string} id unique to this board, for the hatchings */
export function floorMarks(scene, id) {
  const { reach = {}, heat = {}, threat, aura, goals } = scene.marks;
  /** @param {string} kind @param {number} angle */
  const hatching = (kind, angle) => svg`<pattern id="${id}-${kind}" class="hatch-${kind}" width="20" height="20"
    patternUnits="userSpaceOnUse" patternTransform="rotate(${angle})"><rect width="7" height="20"></rect></pattern>`;
  const plain = Object.keys(reach).filter((name) => isPlain(scene, name));
  const signed = Object.keys(reach).filter((name) => !plain.includes(name));
  return svg`<defs>${hatching("threat", 45)}${hatching("aura", -45)}</defs>
    ${onSquares(
      scene,
      Object.keys(heat),
      ({ outline }, name) => svg`<path class="mark-heat" d=${outline} fill-opacity=${0.85 * heat[name]}></path>`,
    )}
    ${shaded(scene, plain, "mark-reach plain")}${shaded(scene, signed, "mark-reach")}
    ${shaded(scene, threat, "mark-threat", `url(#${id}-threat)`)}${shaded(scene, aura, "mark-aura", `url(#${id}-aura)`)}
    ${shaded(scene, goals, "mark-goal-bed")}${shaded(scene, goals, "mark-goal")} ${trays(scene)}${pathLine(scene)}`;
}

/** @param {Scene} scene */
export function raisedMarks(scene) {
  const { remembered, arrows = [], cursor, labels, callout } = scene.marks;
  const named = labels ? Object.keys(scene.drawing.squares) : [];
  return svg`${onSquares(scene, named, (square, name) => label(scene, square, name))}
    ${costs(scene)}
    ${pathCosts(scene)}
    ${onSquares(scene, remembered, flag)}
    ${arrows.map((item) => (Array.isArray(item) ? arrow(scene, item) : arrow(scene, item.path, item.tone)))}
    ${callout ? calledOut(scene, callout) : nothing}
    ${cursor ? brackets(scene, cursor) : nothing}`;
}

/** Whether a square is bare marble, with no sign on it.
 * @param {Scene} scene @param {string} name */
function isPlain({ rules, players, drawing }, name) {
  /** @param {any} places @param {number} seat */
  const marked = (places, seat) =>
    places.outer_altar === name || places.middle_altar === name || (seat < players && places.home === name);
  return name !== "W" && !drawing.springs[name] && !rules.board.players.some(marked);
}

/** A dark tray ties the pieces of a crowd to the square that they stand on.
 * @param {Scene} scene */
function trays(scene) {
  const shapes = [...new Set(scene.pieces.map(({ square }) => square))].flatMap((name) => {
    const square = scene.drawing.squares[name];
    const spots = scene.pieces.flatMap(({ id, square: at }) => (at === name ? (scene.spots.get(id) ?? []) : []));
    if (spots.length === 1 && distance(spots[0], square) < square.size * 0.3) return [];
    return [{ data: trayData(square, spots), width: spots[0].size * 1.1 }];
  });
  return shapes.map(
    ({ data, width }) => svg`<path class="tray-edge" d=${data} stroke-width=${width + 7}></path>
      <path class="tray" d=${data} stroke-width=${width}></path>`,
  );
}

/** A line between every two of the points, which a thick stroke makes one rounded shape.
 * @param {Point} square @param {Point[]} spots */
function trayData(square, spots) {
  const points = [square, ...spots];
  return points.flatMap((from, index) => points.slice(index + 1).map((to) => pathData([from, to]))).join("");
}

/** The steps to each square in reach: on bare marble, or else on a chip. They are one text, which is laid out once.
 * @param {Scene} scene */
function costs(scene) {
  const { reach = {}, path } = scene.marks;
  const names = Object.keys(reach).filter((name) => reach[name] && !path?.includes(name));
  const numbers = onSquares(scene, names, (square, name) => cost(scene, square, name, String(reach[name]))).flat();
  if (!numbers.length) return nothing;
  const discs = numbers.flatMap(({ disc }) => disc ?? []).join("");
  return svg`<path class="mark-cost-chips" d=${discs || nothing}></path><text class="mark-cost">${numbers.map(
    ({ x, y, size, text }) => svg`<tspan x=${x} y=${y + size * 0.35} font-size=${size}>${text}</tspan>`,
  )}</text>`;
}

/**
 * @param {Scene} scene @param {Square} square @param {string} name @param {string} text
 * @returns {(Point & {size: number, text: string, disc?: string})[]}
 */
function cost(scene, square, name, text) {
  // A number never covers a figure: pointing at its square still shows the cost.
  const [near] = [...scene.spots.values()].sort((a, b) => distance(a, square) - distance(b, square));
  if (near && distance(near, square) < near.size * 0.55) return [];
  if (isPlain(scene, name)) {
    const least = near ? near.size * 0.55 + square.size * 0.3 : 0;
    const { x, y } = near ? toward(near, square, Math.max(distance(near, square), least)) : square;
    return [{ x, y, size: square.size * 0.42, text }];
  }
  const [x, y, radius] = [square.x + square.size * 0.33, square.y - square.size * 0.33, 19];
  const disc = `M${x - radius},${y}a1,1 0 0 0 ${2 * radius},0a1,1 0 0 0 ${-2 * radius},0Z`;
  return [{ x, y, size: sizeOnChip(radius, text), text, disc }];
}

/** @param {number} radius @param {string} text */
const sizeOnChip = (radius, text) => radius * (text.length > 1 ? 1.3 : 1.55);

/** @param {Point} at @param {number} radius @param {string} text @param {string} kind */
function chip({ x, y }, radius, text, kind) {
  const size = sizeOnChip(radius, text);
  return svg`<g class="mark-chip ${kind}"><circle cx=${x} cy=${y} r=${radius}></circle>
    <text x=${x} y=${y + size * 0.35} font-size=${size}>${text}</text></g>`;
}

/** The part of the path that is walked now, and the part that must wait.
 * @param {Scene} scene */
function legs(scene) {
  const path = scene.marks.path ?? [];
  const steps = Math.min(scene.marks.pathSteps ?? Infinity, path.length - 1);
  return [
    { kind: "far", way: wayThrough(scene, path.slice(steps)), cost: path.length - 1 },
    { kind: "end", way: wayThrough(scene, path.slice(0, steps + 1)), cost: steps },
  ].filter(({ way }) => way.length > 1);
}

/** @param {Scene} scene */
function pathLine(scene) {
  return legs(scene).map(({ kind, way }) => {
    const data = pathData(way);
    return svg`<g class="mark-path ${kind}"><path class="bed" d=${data}></path><path d=${data}></path></g>`;
  });
}

/** @param {Scene} scene */
function pathCosts(scene) {
  return legs(scene).map(({ kind, way, cost }) => {
    const { x, y } = way[way.length - 1];
    const taken = [...scene.spots.values()].some((spot) => distance(spot, { x, y }) < spot.size / 2);
    const corner = { x: Math.min(x + 32, scene.drawing.width - 24), y: Math.max(y - 32, 24) };
    return taken ? chip(corner, 22, String(cost), kind) : chip({ x, y }, 27, String(cost), kind);
  });
}

/** A line starts at the edge of the piece that it leaves.
 * @param {Point[]} points */
function clearOfStart(points) {
  if (points.length < 2) return points;
  const gap = Math.min(46, distance(points[0], points[1]) / 2);
  return [toward(points[0], points[1], gap), ...points.slice(1)];
}

/** @param {Scene} scene @param {string[]} names */
function arrow(scene, names, tone = "hint") {
  const points = clearOfStart(wayThrough(scene, names));
  if (points.length < 2) return nothing;
  const [before, tip] = points.slice(-2);
  const base = toward(tip, before, 34);
  const [x, y] = [(tip.y - base.y) * 0.7, (base.x - tip.x) * 0.7];
  const head = `${pathData([tip, { x: base.x + x, y: base.y + y }, { x: base.x - x, y: base.y - y }])}Z`;
  const shaft = pathData([...points.slice(0, -1), base]);
  return svg`<g class="mark-arrow tone-${tone}">
    <path class="bed" d=${shaft}></path><path class="head" d=${head}></path><path d=${shaft}></path>
  </g>`;
}

/** @param {Square} square */
function flag({ x, y, size }) {
  return svg`<path class="mark-flag" transform="translate(${x - size * 0.34} ${y + size * 0.12})"
    d="M-3,0V-52H3L40,-37L3,-22V0Z"></path>`;
}

/** @param {Scene} scene @param {string} name */
function brackets(scene, name) {
  const spot = spotOf(scene, name);
  if (!spot) return nothing;
  const data = "M-50,-22V-50H-22M22,-50H50V-22M50,22V50H22M-22,50H-50V22";
  return svg`<g class="mark-cursor" data-cursor=${name}
    transform="translate(${spot.x} ${spot.y}) scale(${spot.size / 96})">
    <path class="bed" d=${data}></path><path d=${data}></path></g>`;
}

/** @param {Scene} scene @param {{square: string, text: string}} callout */
function calledOut({ drawing }, { square, text }) {
  const { x, y, size } = drawing.squares[square];
  const [half, side] = [10 * text.length + 16, y < 2 * size ? 1 : -1];
  const [left, tip] = [within(x, half, drawing.width), y + side * size * 0.36];
  const top = tip + side * 46;
  return svg`<g class="mark-callout"><path d="M${x},${tip}l-18,${side * 24}h36z"></path>
    <rect x=${left - half} y=${top - 27} width=${2 * half} height="54" rx="16"></rect>
    <text x=${left} y=${top + 13}>${text}</text></g>`;
}

/** @param {Scene} scene @param {Square} square @param {string} name */
function label({ drawing }, { x, y, size, inward }, name) {
  const [font, aside] = [size * 0.26, size * 0.28];
  const left = within(x - inward.x * aside, font * 0.36 * name.length, drawing.width);
  const top = within(y - inward.y * aside, font * 0.7, drawing.height);
  return svg`<text class="mark-label" x=${left} y=${top + font * 0.35} font-size=${font}>${name}</text>`;
}

/** Keeps the middle of a thing far enough from the picture's edges.
 * @param {number} at @param {number} half @param {number} most */
function within(at, half, most) {
  return Math.min(Math.max(at, half), most - half);
}
