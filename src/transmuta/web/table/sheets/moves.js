/** Every move of the selected piece, as a list: for the rare ones, and for a screen reader. */

import { t } from "../../base/words.js";
import { html } from "../../base/html.js";
import { choiceButton } from "../dock/buttons.js";
import { settings } from "../../kept/settings.js";
import { pathTo, reachOf, walkTo } from "../choices.js";
import { pieceLabel, sentence } from "../names.js";
import { heading, landmark, ringName } from "../places.js";

/** @import {Table} from "../table.js" */
/** @import {Choice, Guide, View} from "../types.js" */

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
  const { guide, view, turn } = table;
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
  const ways = Object.entries(waysFrom(view, guide, piece));
  table.openSheet(pieceLabel(view, piece), (close) => {
    /** @param {Choice} choice */
    const choose = (choice) => {
      close();
      return turn.choose(choice);
    };
    return html`<div class="choices">
        ${listed.map((choice) => choiceButton(view, choice, { choose, preview: (shown) => table.showPreview(shown) }))}
      </div>
      ${ways.map(
        ([way, walks]) =>
          html`<h3>${t("table.just_walk")}: ${way}</h3>
            <div class="squares">${walks.map((walk) => walkButton(table, walk, way, choose))}</div>`,
      )}`;
  });
}

/**
 * The walks within the roll, nearest first, by the way in which they arrive.
 * @param {View} view @param {Guide} guide @param {string} piece
 */
function waysFrom({ state }, guide, piece) {
  /** @type {Record<string, Choice[]>} */
  const ways = {};
  for (const [square] of Object.entries(reachOf(guide, piece, state.steps_left)).sort((a, b) => a[1] - b[1])) {
    const path = pathTo(guide, piece, square) ?? [];
    const way = path[0][0] === square[0] ? heading(path) : `${ringName(square)}, ${heading(path)}`;
    (ways[way] ??= []).push(walkTo(guide, state, piece, square));
  }
  return ways;
}

/** @param {Table} table @param {Choice} walk @param {string} way @param {(choice: Choice) => unknown} choose */
function walkButton(table, walk, way, choose) {
  const place = [sentence(table.view, landmark(table.view, walk.square)), settings.codes && walk.square];
  return html`<button
    class="button"
    data-actions=${walk.actions[0]}
    @click=${() => choose(walk)}
    @focus=${() => table.showPreview(walk)}
    @pointerenter=${() => table.showPreview(walk)}
  >
    <b>${t("choice.steps", { count: walk.cost })}</b> <small>${place.filter(Boolean).join(" · ")}</small>
    <span class="visually-hidden">${way}. ${table.board.describe(walk.square)}</span>
  </button>`;
}
