/** A review in full: luck and skill, the turning points, and the graded turns. */

import { language, percent, t } from "../../base/words.js";
import { departureOf, emblem, playerName } from "../../table/names.js";
import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { chanceGraph } from "./graph.js";

/** @import {GradedTurn as Turn, Review as Result} from "../../transport/protocol.js" */
/** @import {Review} from "./review.js" */

const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };
const SOUND = ["best", "good"];

/**
 * A difference of chances, in points out of a hundred.
 * @param {number} share
 * @param {"auto" | "exceptZero"} [signDisplay]
 */
export function points(share, signDisplay = "auto") {
  const digits = Math.abs(share) < 0.1 ? 1 : 0;
  return (100 * share).toLocaleString(language(), { maximumFractionDigits: digits, signDisplay });
}

/** @param {string} grade */
export function gradeBadge(grade) {
  const sign = SIGNS[/** @type {keyof typeof SIGNS} */ (grade)];
  return html`<b class="coach-grade" data-grade=${grade}
    ><i aria-hidden="true">${sign}</i>${t(`coach.grade.${grade}`)}</b
  >`;
}

/**
 * @param {Review} review
 * @param {Result} result
 */
export function report(review, result) {
  const { viewer } = review;
  const name = (/** @type {number} */ player) => playerName(viewer.view, player);
  const resignations = result.turns.flatMap(({ player, round, resigned_at: chance }) =>
    chance === null
      ? []
      : html`<p>
          ${t(`coach.${departureOf(viewer.view, player)}`, { player: name(player), round, chance: percent(chance) })}
        </p>`,
  );
  return html`<div class="coach-report stack">
    <h2>${t("coach.chances")}</h2>
    <div class="coach-overview">
      ${chanceGraph(result, viewer.timeline.length, viewer.timeline.length, review.player)}
    </div>
    ${resignations}
    <p>${t("coach.luck_share", { luck: percent(result.luck_share), play: percent(1 - result.luck_share) })}</p>
    ${summaryTable(review, result)}
    <p class="small muted">${t("coach.points_help")}</p>
    ${result.turning_points.length ? html`<h2>${t("coach.turning_points")}</h2>` : nothing}
    <ol class="coach-turns">
      ${result.turning_points.map(({ turn, player, swing, cause }) =>
        line(
          review,
          result.turns[turn],
          player,
          html`<span
              >${t(`coach.cause.${cause}`, { player: name(player), other: name(result.turns[turn].player) })}</span
            ><b>${points(swing, "exceptZero")}</b>`,
        ),
      )}
    </ol>
    ${turns(review, result)}
  </div>`;
}

/**
 * @param {Review} review
 * @param {Result} result
 */
function summaryTable({ viewer }, { summary }) {
  /** @type {(name: unknown, cell: (seat: Result["summary"][0]) => unknown) => unknown} */
  const row = (name, cell) =>
    html`<tr>
      <th scope="row">${name}</th>
      ${summary.map((seat) => html`<td>${cell(seat)}</td>`)}
    </tr>`;
  return html`<table class="data small">
    <tr>
      <td></td>
      ${summary.map(
        ({ player }) =>
          html`<th scope="col">
            ${emblem(player)}<span class="coach-name">${playerName(viewer.view, player)}</span>
          </th>`,
      )}
    </tr>
    ${row(t("coach.luck"), ({ luck }) => points(luck, "exceptZero"))}
    ${row(t("coach.lost"), ({ lost }) => points(lost))}
    ${Object.keys(SIGNS).map((grade) => row(gradeBadge(grade), ({ grades }) => grades[grade] ?? 0))}
  </table>`;
}

/**
 * @param {Review} review
 * @param {Result} result
 */
function turns(review, result) {
  const { view, table } = review.viewer;
  /** @param {Partial<Review>} changes */
  const filter = (changes) => {
    Object.assign(review, changes);
    table.refresh();
  };
  const listed = result.turns.filter(
    ({ player, grade }) => (!review.player || player === review.player) && (review.everyTurn || !SOUND.includes(grade)),
  );
  return html`<h2>${t("coach.turns")}</h2>
    <div class="row">
      <select
        aria-label=${t("coach.whose")}
        @change=${(/** @type {any} */ event) => filter({ player: Number(event.target.value) })}
      >
        <option value="0">${t("coach.everyone")}</option>
        ${view.seats.map(
          ({ player }) =>
            html`<option value=${player} ?selected=${player === review.player}>${playerName(view, player)}</option>`,
        )}
      </select>
      <label class="check"
        ><input
          type="checkbox"
          @change=${(/** @type {any} */ event) => filter({ everyTurn: event.target.checked })}
        />${t("coach.every_turn")}</label
      >
    </div>
    ${
      listed.length
        ? nothing
        : html`<p class="muted">
            ${
              review.player
                ? t("coach.flawless_player", { player: playerName(view, review.player) })
                : t("coach.flawless")
            }
          </p>`
    }
    <ol class="coach-turns" data-graded>
      ${listed.map((turn) =>
        line(
          review,
          turn,
          turn.player,
          html`<span
              ><span class="visually-hidden">${playerName(view, turn.player)}</span>${gradeBadge(turn.grade)}</span
            ><b>${points(-turn.loss, "exceptZero")}</b>`,
          review.canRetry(turn),
        ),
      )}
    </ol>`;
}

/**
 * @param {Review} review
 * @param {Turn} turn
 * @param {number} player
 * @param {unknown} content
 * @param {boolean} [retry]
 */
function line(review, turn, player, content, retry = false) {
  const { at } = review.viewer;
  return html`<li>
    <button aria-current=${turn.start <= at && at < turn.stop ? "step" : nothing} @click=${() => review.show(turn)}>
      ${emblem(player)}<small class="muted">${t("table.round", { round: turn.round })}</small>${content}
    </button>
    ${
      retry
        ? html`<button
            class="coach-retry"
            aria-label=${t("coach.retry")}
            title=${t("coach.retry")}
            @click=${() => review.retry(turn)}
          >
            ${icon("undo")}
          </button>`
        : nothing
    }
  </li>`;
}
