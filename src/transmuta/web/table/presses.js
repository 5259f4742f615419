/** A press that begins while something plays out only hurries it, even if that is over before the finger lifts. */

/** @import {Table} from "./table.js" */

/** The controls that play something. */
export const ACTS = ".choice, .end-turn, [data-undo]";

export class Presses {
  /** The latest press began while something played out. */
  early = false;

  /** @param {Table} table */
  constructor(table) {
    this.begun = { capture: true, handleEvent: () => (this.early = table.playing) };
    this.clicked = {
      capture: true,
      /** @param {MouseEvent} event */
      handleEvent: (event) => {
        if (!this.early || !event.detail || !(/** @type {Element} */ (event.target).closest(ACTS))) return;
        event.stopPropagation();
        table.hurry();
      },
    };
  }
}
