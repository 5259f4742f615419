/** How far each piece could strike in its next turn, and the warning that a guided player gets of it. */

import { percent, t } from "../base/words.js";
import { call } from "../transport/app.js";
import { ownerOf, pieceName, seenBy, sentence } from "./names.js";

/** @import {Ranges} from "../transport/protocol.js" */
/** @import {Table} from "./table.js" */
/** @import {State} from "./types.js" */

export class Danger {
  /** Null until the answer is there. @type {WeakMap<State, Record<string, Ranges> | null>} */
  #ranges = new WeakMap();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** By piece. Few moments need them, so they are asked for then, once for each state. */
  get ranges() {
    const { state, rules, position } = this.#table.view;
    if (!this.#ranges.has(state) && !this.#table.playback.behind) {
      this.#ranges.set(state, null);
      call("ranges", { rules, position }).then(
        (ranges) => {
          this.#ranges.set(state, ranges);
          this.#table.draw();
          const warning = state === this.#table.view.state && this.warning;
          if (warning) this.#table.announce(warning);
        },
        () => this.#ranges.delete(state),
      );
    }
    return this.#ranges.get(state);
  }

  /** The likeliest lethal challenge if the turn ended now: "" if there is none, and null until that is known. */
  get warning() {
    const { guide, view } = this.#table;
    if (!guide?.can_end || !view.hints || !view.state.lethal) return "";
    if (!this.ranges) return null;
    const [worst] = Object.entries(this.ranges)
      .flatMap(([rival, { chances }]) => Object.entries(chances).map(([piece, chance]) => ({ rival, piece, chance })))
      .filter(({ piece, chance }) => chance && ownerOf(piece) === guide.player)
      .sort((a, b) => b.chance - a.chance);
    if (!worst) return "";
    const own = seenBy(view, guide.player);
    const names = { rival: pieceName(own, worst.rival), piece: pieceName(own, worst.piece) };
    return sentence(view, t("table.danger_text", { ...names, chance: percent(worst.chance) }));
  }
}
