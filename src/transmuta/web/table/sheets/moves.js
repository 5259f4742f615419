/** Every move of the selected piece, as a list: for the rare ones, and for a screen reader. */

import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { choiceButton } from "../dock/buttons.js";
import { reachOf, walkTo } from "../choices.js";
import { pieceName } from "../names.js";

/** @import {Table} from "../table.js" */
/** @import {Choice} from "../types.js" */

const ALTAR_CHOICES = ["offer", "altar"];

/** The auras that give no outcome of their own. @param {Table} table */
export function openAuras(table) {
  const { guide, view, turn } = table;
  table.openSheet(t("table.all_auras"), (close) => {
    const choose = (/** @type {Choice} */ choice) => (close(), turn.choose(choice));
    return html`<div class="choices">${guide?.choices.map((choice) => choiceButton(view, choice, { choose }))}</div>`;
  });
}

/** @param {Table} table */
export function openMoves(table) {
  const { guide, view, turn, board } = table;
  const piece = turn.selected;
  if (!guide || !piece) return;
  const { state } = view;
  const listed = guide.choices
    .filter((choice) => choice.piece === piece && !(choice.far && !state.steps_left))
    .sort((a, b) => a.cost - b.cost)
    // Of the altars beyond this roll, the nearest is enough.
    .filter(
      (choice, at, all) =>
        !(choice.far && ALTAR_CHOICES.includes(choice.kind) && all.findIndex(({ kind }) => kind === choice.kind) < at),
    );
  const squares = Object.entries(reachOf(guide, piece, state.steps_left)).sort((a, b) => a[1] - b[1]);
  table.openSheet(pieceName(view, piece), (close) => {
    /** @param {Choice} choice */
    const choose = (choice) => {
      close();
      return turn.choose(choice);
    };
    return html`<div class="choices">
        ${listed.map((choice) => choiceButton(view, choice, { choose, preview: (shown) => table.showPreview(shown) }))}
      </div>
      ${squares.length ? html`<h3>${t("table.just_walk")}</h3>` : nothing}
      <div class="squares">
        ${squares.map(([square, count]) => {
          const walk = walkTo(guide, state, piece, square);
          return html`<button
            class="button"
            data-actions=${walk.actions[0]}
            @click=${() => choose(walk)}
            @focus=${() => table.showPreview(walk)}
            @pointerenter=${() => table.showPreview(walk)}
          >
            <b>${square}</b> <small>${t("choice.steps", { count })}</small>
            <span class="visually-hidden">${board.describe(square)}</span>
          </button>`;
        })}
      </div>`;
  });
}
