/** The player's record against each bot, by preset. */

import { LADDER, recordAgainst } from "../../kept/results.js";
import { html, nothing } from "../../base/html.js";
import { botName, rulesName, t } from "../../base/words.js";

/** @param {string[]} presets */
export function recordTable(presets) {
  const games = (/** @type {string} */ preset, /** @type {string} */ bot) =>
    Object.values(recordAgainst(preset, bot)).some(Boolean);
  const rows = presets.filter((preset) => LADDER.some((bot) => games(preset, bot)));
  const bots = LADDER.filter((bot) => bot !== "random" || rows.some((preset) => games(preset, bot)));
  if (!rows.length) return nothing;
  return html`<table class="data small start-record">
    <caption>
      ${t("start.record")}
    </caption>
    <tr>
      <td></td>
      ${bots.map((bot) => html`<th scope="col">${botName(bot)}</th>`)}
    </tr>
    ${rows.map(
      (preset) =>
        html`<tr>
          <th scope="row">${rulesName(preset)}</th>
          ${bots.map(
            (bot) => html`<td>${games(preset, bot) ? t("start.won_lost", recordAgainst(preset, bot)) : "·"}</td>`,
          )}
        </tr>`,
    )}
  </table>`;
}
