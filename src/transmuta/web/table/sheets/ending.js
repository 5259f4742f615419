/** The end screen: who won, the game in three moments, and what to do next. */

import { openDialog } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { language, percent, t } from "../../base/words.js";
import { departureOf, emblem, figure, ownerOf, pieceName, playerName, sentence } from "../names.js";

/** @import {Moment, Statistics, Summary} from "../../transport/protocol.js" */
/** @import {Table} from "../table.js" */
/** @import {Side, View} from "../types.js" */

const STATISTICS = /** @type {const} */ ([
  "gates",
  "orbs",
  "transmutations",
  "duels_won",
  "duels_lost",
  "steps",
  "mean_roll",
]);

/** Of another player, and of one's own. */
const BY_DEPARTURE = {
  resigned: ["ending.by_resigning", "ending.by_resigning_own"],
  forfeit: ["ending.by_forfeit", "ending.by_forfeit_own"],
  withdrawn: ["ending.by_withdrawal", "ending.by_withdrawal_own"],
};

/** @param {Table} table */
export async function openEnding(table) {
  const { options } = table;
  // First, so that no button moves under a finger. The result stands without it.
  const late = new Promise((resolve) => setTimeout(resolve, 2000));
  /** @type {Summary | undefined} */
  let summary;
  await Promise.race([
    late,
    options.summary?.().then(
      (found) => ((summary = found), table.redrawEnding()),
      () => {},
    ),
  ]);
  if (!table.root.isConnected || document.querySelector(".ending")) return;
  const dialog = openDialog(
    () => resultOf(table.view),
    () => {
      const { view } = table;
      const own = view.state.pieces.filter((piece) => piece.player === winnerOf(view) && piece.square);
      const champion = own.find((piece) => piece.square === "W") ?? own[0];
      return html`<div class="ending-story stack">
          ${champion ? html`<div class="champion">${figure(champion.class)}</div>` : nothing}
          <p class="muted">${howItEnded(view)}</p>
          <ol class="ending-moments">
            ${summary?.moments.map((moment) => told(view, moment))}
          </ol>
        </div>
        <div class="stack">
          <div class="ending-buttons">${options.ending?.(view)}</div>
          ${summary ? statistics(view, summary.players) : nothing}
        </div>`;
    },
    "ending",
  );
  table.redrawEnding = dialog.redraw;
}

/** An organiser's word comes before the board's. @param {View} view */
export function winnerOf({ awarded, state }) {
  return awarded ?? state.winner;
}

/** @param {View} view */
function resultOf(view) {
  const winner = winnerOf(view);
  if (!winner) return t("table.stopped");
  return view.mine.length === 1 && view.mine[0] === winner
    ? t("ending.you_win")
    : t("table.wins", { player: playerName(view, winner) });
}

/** @param {View} view */
function howItEnded(view) {
  const { round, winner, pieces } = view.state;
  if (view.on_time) return t("ending.on_time");
  if (view.awarded != null) return t("ending.by_organiser");
  if (!winner) return t("ending.unfinished", { round });
  if (pieces.some((piece) => piece.square === "W")) return t("ending.by_centre", { round });
  const last = view.log?.flatMap(({ events }) => events).findLast(({ type }) => type === "player_out")?.player ?? 0;
  const own = view.mine.length === 1 && view.mine[0] === last;
  const keys = BY_DEPARTURE[departureOf(view, last)];
  return t(keys[Number(own)], { round, player: playerName(view, last) });
}

/** @param {View} view @param {Moment} moment */
function told(view, { kind, event, round, n, chance }) {
  /** @type {Side[]} */
  const sides = event.sides ?? [];
  const [winner, loser] = sides.toSorted((side) => (side.piece === event.winner ? -1 : 1));
  const player = event.player ?? ownerOf(event.piece ?? winner.piece);
  const params = {
    player: playerName(view, player),
    piece: winner && pieceName(view, winner.piece, event.classes),
    loser: loser && pieceName(view, loser.piece, event.classes),
    result: event.new_class && t(`term.class.${event.new_class}`),
    chance: percent(chance ?? 0),
  };
  const shown = winner?.piece_class ?? event.new_class;
  return html`<li>
    <a href="#/replay/${view.id}/at/${n}">
      ${shown ? figure(shown) : emblem(player)}
      <span><small>${t("table.round", { round })}</small> ${sentence(view, t(`ending.moment.${kind}`, params))}</span>
    </a>
  </li>`;
}

/** @param {View} view @param {Statistics[]} players */
function statistics(view, players) {
  return html`<details>
    <summary>${t("ending.numbers")}</summary>
    <table class="data small">
      <thead>
        <tr>
          <td></td>
          ${view.seats.map(
            ({ player }) => html`<th scope="col">${emblem(player)}<br />${playerName(view, player)}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${STATISTICS.map(
          (name) =>
            html`<tr>
              <th scope="row">${t(`ending.statistic.${name}`)}</th>
              ${players.map(
                (seat) => html`<td>${seat[name]?.toLocaleString(language(), { maximumFractionDigits: 1 }) ?? "–"}</td>`,
              )}
            </tr>`,
        )}
      </tbody>
    </table>
  </details>`;
}
