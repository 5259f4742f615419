/** A switch for each place where the rulebook can be read in two ways. */

import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { withRuleLinks } from "./rule-text.js";

/** For each option, our reading and then the other one. */
const READINGS = {
  board: ["triangle", "square"],
  first_gate_each: [3, 1],
  middle_springs: [true, false],
  level_edge: [0, 1],
};

/**
 * @param {Record<string, unknown>} values every option, as it is now
 * @param {(values: Record<string, unknown>) => unknown} change
 */
export function readings(values, change) {
  return html`<div class="readings">
    ${Object.entries(READINGS).map(
      ([option, /** @type {unknown[]} */ choices]) =>
        html`<fieldset data-reading=${option}>
          <legend>${t(`rulepage.question.${option}`)}</legend>
          <div class="segments">
            ${choices.map(
              (value) =>
                html`<label
                  ><input
                    type="radio"
                    name=${option}
                    .checked=${values[option] === value}
                    @change=${() => change({ ...values, [option]: value })}
                  />${t(`rulepage.answer.${option}.${value}`)}</label
                >`,
            )}
            ${
              choices.some((value) => value === values[option])
                ? nothing
                : html`<label><input type="radio" name=${option} checked />${t("rulepage.other")}</label>`
            }
          </div>
          <p class="small muted">${withRuleLinks(t(`rulepage.doubt.${option}`))}</p>
        </fieldset>`,
    )}
  </div>`;
}
