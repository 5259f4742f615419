/**
 * What the board is handed and what it reports. Lengths are in the picture's units, 1000 across.
 *
 * @typedef {import("../transport/protocol.js").Point} Point
 * @typedef {Point & {size: number}} Spot
 * @typedef {import("../transport/protocol.js").DrawnSquare} Square
 * @typedef {import("../transport/protocol.js").Drawing} Drawing
 * @typedef {import("../transport/protocol.js").GameState} State
 * @typedef {State["pieces"][number] & {square: string}} Piece
 *
 * @typedef {object} Scene all that is on show
 * @property {any} rules
 * @property {number} players
 * @property {Drawing} drawing
 * @property {(rules: any, players: number) => Promise<Drawing>} drawingOf
 * @property {State | null} state null for an empty board
 * @property {Piece[]} pieces those on the board
 * @property {Map<string, Spot>} spots where each of them is drawn
 * @property {Marks} marks
 * @property {Record<number, string>} names
 *
 * @typedef {object} Marks
 * @property {string | null} [selected]
 * @property {string[]} [selectable]
 * @property {string[]} [targets] pieces that can be challenged
 * @property {Record<string, number | null>} [reach] lit squares, with their cost
 * @property {string[]} [goals] squares where something useful can be done
 * @property {string[] | null} [path] the starting square first
 * @property {number} [pathSteps] how much of the path is walked now
 * @property {string[]} [threat]
 * @property {string[]} [aura]
 * @property {string[]} [remembered]
 * @property {(string[] | {path: string[], tone?: string})[]} [arrows] through squares or pieces
 * @property {string | null} [cursor]
 * @property {string[]} [draggable] squares that can be dragged
 * @property {boolean} [labels] every square shows its code
 * @property {{square: string, text: string}} [callout] names one square
 * @property {Record<string, number>} [heat] from 0 to 1
 *
 * @typedef {object} Target
 * @property {string} square
 * @property {string | null} piece
 * @property {string[]} pieces all those on the square
 * @property {{player: number, gate: number} | null} gate
 * @property {string} pointer "mouse", "touch" or "pen"
 *
 * @typedef {object} Handlers
 * @property {(target: Target) => unknown} [onTap]
 * @property {(target: Target | null) => unknown} [onPoint]
 * @property {(target: Target) => unknown} [onLongPress]
 * @property {(target: Target) => unknown} [onDragStart]
 * @property {(from: Target, to: Target | null) => unknown} [onDrop]
 */

export {};
