/** The player's record against each bot, by preset. */

import { keptResults } from "../../kept/keys.js";
import { LADDER, recordAgainst } from "../../kept/results.js";
import { html, nothing } from "../../base/html.js";
import { botName, rulesName, t } from "../../base/words.js";

/** @param {string[]} presets */
export function recordTable(presets) {
  const kept = keptResults.read();
  /** @type {(preset: string, bot: string) => boolean} */
  const games = (preset, bot) => Object.values(recordAgainst(preset, bot, kept)).some(Boolean);
  /** @type {(preset: string, bot: string) => unknown} */
  const score = (preset, bot) => {
    const record = recordAgainst(preset, bot, kept);
    const apart = record.guided ? html`<br /><small>${t("start.guided_wins", { count: record.guided })}</small>` : "";
    return games(preset, bot) ? [t("start.won_lost", record), apart] : "·";
  };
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
          ${bots.map((bot) => html`<td>${score(preset, bot)}</td>`)}
        </tr>`,
    )}
  </table>`;
}
