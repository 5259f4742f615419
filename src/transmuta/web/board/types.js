/**
 * What the board is handed and what it reports. Lengths are in the picture's units, 1000 across.
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {size: number}} Spot
 * @typedef {Spot & {outline: string, inward: Point}} Square
 * @typedef {Point & {player: number, gate: number, foot: string, head: string, bridge: Point[]}} Gate
 *
 * @typedef {object} Drawing
 * @property {number} width
 * @property {number} height
 * @property {Record<string, Square>} squares
 * @property {Gate[]} gates
 * @property {string} picture
 *
 * @typedef {object} Piece
 * @property {string} id
 * @property {number} player
 * @property {string} class
 * @property {string} square
 * @property {string} orbs
 * @property {number} down
 * @property {string | null} tied_to
 * @property {boolean} weakened
 * @property {number | null} harvest_in
 * @property {number | null} sacrifice_in
 *
 * @typedef {object} Scene all that is on show
 * @property {any} rules
 * @property {number} players
 * @property {Drawing} drawing
 * @property {any} state as `game.state()`, or null for an empty board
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
 * @property {true | string[]} [labels] the squares that show their names; `true` for all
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
