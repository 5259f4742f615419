/** What a table will be played by, for everyone to see before it starts. */

import { hasWords, listOf, rulesName, t } from "../../base/words.js";
import { paceRules } from "../../shell/pace-field.js";
import { html, nothing } from "../../base/html.js";

/** @import {View} from "../../transport/view.js" */

/**
 * @param {View} view
 * @param {Record<string, [unknown, unknown]>} differences each option's original value, and its value here
 */
export function tableRules(view, differences) {
  const rows = Object.entries(differences);
  const name = rulesName(view.preset, view.rules.name);
  return html`<h2>${t("lobby.rules", { name })}</h2>
    ${
      rows.length
        ? html`<table class="data lobby-differences">
            <thead>
              <tr>
                <th scope="col">${t("lobby.differences")}</th>
                <th scope="col">${t("term.preset.original")}</th>
                <th scope="col">${t("lobby.here")}</th>
              </tr>
            </thead>
            <tbody>
              ${rows.map(([option, values]) => difference(option, values))}
            </tbody>
          </table>`
        : html`<p>${t("lobby.no_differences")}</p>`
    }
    <ul class="lobby-facts">
      ${(view.clock ? paceRules(view.clock.seconds) : [t("lobby.no_clock")]).map((rule) => html`<li>${rule}</li>`)}
      <li>${view.hints ? t("lobby.hints") : t("lobby.no_hints")}</li>
      ${view.length ? html`<li>${t("lobby.from_record", { round: view.state.round })}</li>` : nothing}
    </ul>`;
}

/**
 * @param {string} option
 * @param {[unknown, unknown]} values
 */
function difference(option, [original, here]) {
  const [before, after] = [valueText(original), valueText(here)];
  return html`<tr>
    <th scope="row">${t(`term.option.${option}`)}</th>
    <td class="muted">${before}</td>
    <td><strong>${after === before ? t("lobby.value_changed") : after}</strong></td>
  </tr>`;
}

/** @param {any} value */
function valueText(value) {
  if (typeof value === "boolean") return value ? t("lobby.value_yes") : t("lobby.value_no");
  if (value === "anywhere") return t("lobby.value_anywhere");
  if (Array.isArray(value))
    return value.length ? listOf(value.map((name) => t(`term.class.${name}`))) : t("lobby.value_none");
  if (typeof value !== "object") return String(value);
  return hasWords(`term.board.${value.name}`) ? t(`term.board.${value.name}`) : value.name;
}
