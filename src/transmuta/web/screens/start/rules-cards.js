/** The cards from which a new game's rules are chosen. */

import { asset } from "../../base/assets.js";
import { html, nothing } from "../../base/html.js";
import { hasWords, t } from "../../base/words.js";

/**
 * @param {import("../../transport/protocol.js").Preset} preset
 * @param {{board: string, players: number}} form
 * @param {boolean} checked
 * @param {() => void} pick
 */
export function presetCard({ name, minutes, board: usual }, { board, players }, checked, pick) {
  const likely = minutes[players];
  return html`<label class="preset">
    <input type="radio" name="preset" value=${name} .checked=${checked} @change=${pick} />
    <img src=${asset(`made/board-${board || usual}-${players}.svg`)} alt="" />
    <span class="preset-text">
      <b>${t(`term.preset.${name}`)}</b>
      ${likely ? html`<span class="preset-minutes">${t("start.minutes", { minutes: likely })}</span>` : nothing}
      <small>${hasWords(`start.preset.${name}`) ? t(`start.preset.${name}`) : nothing}</small>
    </span>
  </label>`;
}

/** @param {string} name @param {string} source @param {boolean} checked @param {() => void} [pick] */
export function customCard(name, source, checked, pick) {
  return html`<label class="preset custom">
    <input type="radio" name="preset" .checked=${checked} @change=${pick} />
    <span class="preset-text"><b>${name}</b> <small>${source}</small></span>
  </label>`;
}
