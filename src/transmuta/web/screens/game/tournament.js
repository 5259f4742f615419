/** What the end screen of a tournament's game adds: the count that decided it on time, and the way on. */

import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { t } from "../../base/words.js";
import { gameToPlay } from "../../online/next-game.js";
import { playerName } from "../../table/names.js";
import { lastRead } from "../../transport/tournaments.js";

/** @import {View} from "../../transport/view.js" */

const COUNTED = /** @type {const} */ (["pieces", "gates", "paid"]);

/** @param {View} view */
export function nextGame({ id, tournament }) {
  const game = tournament ? gameToPlay(lastRead(tournament)) : null;
  return game?.id === id ? null : game;
}

/** @param {View} view */
export function tournamentEnding(view) {
  const next = nextGame(view);
  return html`${tallies(view)}
    ${next ? html`<a class="button primary" href="#/game/${next.id}">${t("tournament.play", next)}</a>` : nothing}
    <a class="button ${next ? "" : "primary"}" href="#/tournament/${view.tournament}"
      >${icon("trophy")}${t("ending.standings")}</a
    >`;
}

/** @param {View} view */
function tallies(view) {
  if (!view.on_time) return nothing;
  return html`<table class="data small online-tallies">
    <thead>
      <tr>
        <td></td>
        ${COUNTED.map((name) => html`<th scope="col">${t(`tournament.tally.${name}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${view.on_time.map(
        (tally, seat) =>
          html`<tr aria-current=${view.awarded === seat + 1}>
            <th scope="row"><bdi>${playerName(view, seat + 1)}</bdi></th>
            ${
              tally.absent
                ? html`<td colspan=${COUNTED.length}>${t("tournament.tally.absent")}</td>`
                : COUNTED.map((name) => html`<td>${tally[name]}</td>`)
            }
          </tr>`,
      )}
    </tbody>
  </table>`;
}
