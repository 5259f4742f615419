/** A duel as it is fought: each die, each bonus, and the totals. */

import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { dicePair } from "../dock/dice.js";
import { figure, ownerOf, pieceName, signed } from "../names.js";

/** @import {GameEvent, Side, View} from "../types.js" */

/**
 * The log tells the same to a screen reader, so this is a picture only.
 * @param {View} view
 * @param {GameEvent | null} result the duel that has just ended
 */
export function duelPanel(view, result) {
  const sides = view.state.duel?.sides ?? result?.sides;
  if (!sides) return nothing;
  const ended = view.state.duel && view.state.phase !== "steal" ? null : result;
  const verdict = !ended ? "duel.versus" : ended.winner ? "duel.decided" : "duel.tied";
  /** @param {Side} side */
  const column = (side) =>
    html`<div
      class="duel-side ${ended?.winner ? (ended.winner === side.piece ? "won" : "lost") : ""}"
      data-player=${ownerOf(side.piece)}
      data-side=${side.piece}
    >
      ${figure(side.piece_class)}
      <div>
        <small>${pieceName(view, side.piece, side.piece_class)}</small>
        <div class="duel-sum">
          ${ended?.outclassed ? t("explain.level", side) : dicePair(side.dice)}
          ${Object.entries(side.edges).map(
            ([option, points]) =>
              html`<span class="bonus">${signed(points)}<small>${t(`term.edge.${option}`)}</small></span>`,
          )}
          ${side.auras.map(
            ({ piece, points }) => html`<span class="bonus">${signed(points)}<small>${piece}</small></span>`,
          )}
        </div>
      </div>
      <b class="duel-total">${side.dice ? side.total : ""}</b>
    </div>`;
  return html`<div class="duel" aria-hidden="true">
    ${column(sides[0])}<span class="duel-verdict">${t(verdict)}</span>${column(sides[1])}
  </div>`;
}
