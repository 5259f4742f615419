/** The geometry of a board, asked for once. */

import { call } from "./app.js";

/** @import {Drawing} from "./protocol.js" */

const KEPT_DRAWINGS = 8;

/** @type {Map<string, Promise<Drawing>>} */
const drawings = new Map();

/** @param {any} rules @param {number} [players] */
export function fetchDrawing({ board, middle_springs, first_gate_each, second_gate }, players = 3) {
  const sketch = { board, middle_springs, first_gate_each, second_gate, players };
  const key = JSON.stringify(sketch);
  const drawing = drawings.get(key) ?? call("drawing", sketch);
  if (drawings.size > KEPT_DRAWINGS) drawings.clear();
  drawings.set(key, drawing);
  drawing.catch(() => drawings.delete(key));
  return drawing;
}
