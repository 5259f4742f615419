/** A duel as it is fought: each die, each bonus, and the totals. */

import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { dicePair } from "../dock/dice.js";
import { classesIn, figure, ownerOf, pieceLabel, signed } from "../names.js";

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
  const classes = { ...classesIn(view.state), ...ended?.classes };
  /** @param {Side} side */
  const column = (side) =>
    html`<div
      class="duel-side ${ended?.winner ? (ended.winner === side.piece ? "won" : "lost") : ""}"
      data-player=${ownerOf(side.piece)}
      data-side=${side.piece}
    >
      ${figure(side.piece_class)}
      <div>
        <small>${pieceLabel(view, side.piece, classes)}</small>
        <div class="duel-sum">
          ${ended?.outclassed ? t("explain.level", side) : dicePair(side.dice)} ${bonuses(view, side, classes)}
        </div>
      </div>
      <b class="duel-total">${side.dice ? side.total : ""}</b>
    </div>`;
  return html`<div class="duel" aria-hidden="true">
    ${column(sides[0])}<span class="duel-verdict">${t(verdict)}</span>${column(sides[1])}
  </div>`;
}

/** What a side adds to its dice. @param {View} view @param {Side} side @param {Record<string, string>} classes */
export function bonuses(view, { edges, auras }, classes) {
  /** @type {(points: number, source: string, kind?: string) => unknown} */
  const bonus = (points, source, kind = "") =>
    html`<span class="bonus ${kind}">${signed(points)}<small>${source}</small></span>`;
  return [
    Object.entries(edges).map(([option, points]) => bonus(points, t(`term.edge.${option}`), "edge")),
    auras.map(({ piece, points }) => bonus(points, pieceLabel(view, piece, classes))),
  ];
}
