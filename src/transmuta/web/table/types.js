/**
 * What the table is handed. All that comes from the app has its type in transport/protocol.d.ts.
 *
 * @import * as App from "../transport/protocol.js"
 * @typedef {App.Orbs} Orbs
 * @typedef {App.GameEvent} GameEvent
 * @typedef {App.PieceState} Piece
 * @typedef {App.SeatState} Holdings
 * @typedef {App.DuelSide} Side
 * @typedef {App.GameState} State
 * @typedef {App.Choice & {told?: string, advised?: boolean}} Choice
 * @typedef {App.Guide} Guide
 * @typedef {Omit<App.SeatHolder, "departure" | "advised"> & Partial<App.SeatView>} Seat
 * @typedef {App.LogLine & {state?: State}} Entry
 *
 * @typedef {object} View
 * @property {any} rules
 * @property {State} state
 * @property {string} position of the newest state
 * @property {Seat[]} seats
 * @property {number[]} mine
 * @property {Guide | null} [guide]
 * @property {Entry[]} [entries]
 * @property {Entry[]} [log]
 * @property {string} [id]
 * @property {string} [status]
 * @property {number} [length] in actions
 * @property {number | null} [awarded]
 * @property {object[] | null} [on_time]
 * @property {boolean} [hints] the players may be helped
 * @property {boolean} [can_undo]
 * @property {boolean} [fresh]
 * @property {boolean} [undone]
 * @property {boolean} [online] someone plays from another device
 *
 * @typedef {{square: string, piece?: string | null, pieces?: string[], pointer?: string,
 *   gate?: {player: number, gate: number} | null}} Target what is pointed at on the board
 *
 * @typedef {"just now" | "a while ago" | null} Lateness when advice came, if the choices were on show before it
 *
 * @typedef {(view: any) => unknown} Slot
 *
 * @typedef {object} Tab shown beside the board, or in its place on a phone
 * @property {string} name
 * @property {import("../base/icons.js").IconName} icon
 * @property {string} label
 * @property {unknown} content
 * @property {number} [news] how much of it is unread
 * @property {boolean} [tall] it takes all the height that there is
 *
 * @typedef {object} Options
 * @property {(actions: string[]) => Promise<unknown>} [play] left out for a viewer
 * @property {() => Promise<unknown>} [undo]
 * @property {(actions: string[]) => true | string} [allow] a text vetoes the gesture, and is shown
 * @property {() => Promise<App.Summary>} [summary] for the end screen
 * @property {() => string} [title]
 * @property {string} [back]
 * @property {boolean} [autoEnd] false never ends a turn by itself
 * @property {boolean} [introduces] the game's terms, to a newcomer
 * @property {boolean} [scenes] big moments fill the screen
 * @property {() => [string, string] | null} [status] in place of who must do what
 * @property {number} [statusPlayer] whose colours the status keeps, whoever is to act
 * @property {() => string} [goal] in place of the guide's
 * @property {boolean} [scripted] its guide offers only what the player is meant to do
 * @property {Slot} [notice] always in view, over the board
 * @property {Slot} [clock]
 * @property {Slot} [aside] beside who must act
 * @property {Slot} [banner] always in view, in place of the goal
 * @property {Slot} [tools]
 * @property {(view: any) => Tab[]} [tabs]
 * @property {(view: any, close: () => void) => unknown} [menu]
 * @property {(view: any, player: number) => string} [absence] why a player is not there
 * @property {Slot} [ending] the end screen's buttons; without it there is no end screen
 */

export {};
