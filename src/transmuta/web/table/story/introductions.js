/** Names the gate, an altar and the offering to a newcomer, each at the first decision for which it matters. */

import { t } from "../../base/words.js";
import { keptIntroduced } from "../../kept/keys.js";
import { letters } from "../names.js";

/** @import {Guide, View} from "../types.js" */

export class Introductions {
  #known = keptIntroduced.read().terms;

  /** @param {View} view @param {Guide} guide */
  due({ state, rules }, { player, choices }) {
    const { paying, offering } = state.seats[player - 1];
    const altars = choices.filter(({ kind }) => kind === "offer" || kind === "altar").sort((a, b) => a.cost - b.cost);
    const found = [
      paying && { term: "gate", square: rules.board.players[player - 1][`gate${paying.gate}`][0] },
      altars.length > 0 && { term: "altar", square: altars[0].square },
      letters(offering) && { term: "offering", square: "" },
    ].find((each) => each && state.phase === "act" && !this.#known.includes(each.term));
    if (!found) return null;
    const { term, square } = found;
    const title = t(`table.term.${term}`);
    return { term, title, text: t(`table.introduction.${term}`), callout: square ? { square, text: title } : null };
  }

  /** @param {string} term one that was on show while the player decided */
  learn(term) {
    this.#known = [...new Set([...this.#known, ...keptIntroduced.read().terms, term])];
    keptIntroduced.write({ terms: this.#known });
  }
}
