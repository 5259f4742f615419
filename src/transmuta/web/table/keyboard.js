/** Playing by keyboard: a cursor on the board, and single keys for the usual buttons. */

import { t } from "../base/words.js";
import { choiceText } from "./dock/buttons.js";
import { pieceOf } from "./names.js";
import { ACTS } from "./presses.js";

/** @import {Table} from "./table.js" */
/** @import {Target} from "./types.js" */

/** @type {Record<string, "up" | "down" | "left" | "right">} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/**
 * Enter and Space still work a control that plays nothing, such as the menu's.
 * @param {string} key @param {HTMLElement} source
 */
function hurries(key, source) {
  return key === "enter" || key === " " ? source.matches(`${ACTS}, .table-board`) : key.length === 1;
}

export class Keyboard {
  /** @type {string | null} */
  cursor = null;
  /** The board has the focus from the start, but shows it only to someone who uses keys. */
  used = false;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Keys that work while the focus is inside the table (WCAG 2.1.4).
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const table = this.#table;
    const { turn, root } = table;
    const source = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || source.closest("input, textarea, select")) return;
    const key = event.key.toLowerCase();
    if (key === "escape") {
      if (table.scenes.showing) table.skip();
      table.openTab(null);
      turn.hold();
    } else if (key === "s" || (table.options.play && table.playing && hurries(key, source))) {
      event.preventDefault();
      table.hurry();
    } else if (table.options.play && source.matches(".table-board") && this.#onBoardKey(event)) {
      event.preventDefault();
    } else if (!event.repeat && /^[1-9abcehum]$/.test(key)) {
      /** @type {HTMLElement | null} */ (root.querySelector(`[aria-keyshortcuts="${key}"]`))?.click();
    }
  }

  use() {
    if (this.used) return;
    this.used = true;
    this.#table.draw();
  }

  leave() {
    if (!this.cursor) return;
    this.cursor = null;
    this.#table.point(null);
  }

  /** @param {KeyboardEvent} event */
  #onBoardKey({ key }) {
    const table = this.#table;
    const { state, rules } = table.view;
    const start = pieceOf(state, table.turn.selected)?.square ?? rules.board.players[0].home;
    if (key in ARROWS) {
      this.cursor = table.board.neighbour(this.cursor ?? start, ARROWS[key]) ?? this.cursor ?? start;
      const target = this.#target(/** @type {string} */ (this.cursor));
      table.point(target);
      const meaning = table.preview?.cost ? choiceText(table.view, table.preview) : [];
      table.announce([table.board.describe(target.square), ...meaning].join(". "));
    } else if (key === "Enter" || key === " ") {
      if (this.cursor) table.turn.tap(this.#target(this.cursor));
      else table.announce(t("table.board_help"));
    } else if (key.toLowerCase() === "i") {
      table.inspector.pin(this.#target(this.cursor ?? start));
    } else {
      return false;
    }
    return true;
  }

  /**
   * The keyboard selects pieces by their letters, so a square means a rival on it, or itself.
   * @param {string} square
   * @returns {Target}
   */
  #target(square) {
    const { view, guide } = this.#table;
    const here = view.state.pieces.filter((piece) => piece.square === square);
    const rival = here.find((piece) => piece.player !== guide?.player && piece.active);
    const own = here.find((piece) => piece.id === this.#table.turn.selected);
    return {
      square,
      piece: (rival ?? own)?.id ?? null,
      pieces: here.map(({ id }) => id),
      pointer: "key",
    };
  }
}
