/** A switch for each place where the rulebook can be read in two ways. */

import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { withRuleLinks } from "./rule-text.js";

/** @import {Doubt} from "../../transport/protocol.js" */

/**
 * @param {Doubt[]} doubts
 * @param {Record<string, unknown>} values every option, as it is now
 * @param {(values: Record<string, unknown>) => unknown} change
 */
export function readings(doubts, values, change) {
  return html`<div class="readings">
    ${doubts.map(
      ({ option, question, quote, reason, answers, effect }) =>
        html`<fieldset data-reading=${option}>
          <legend>${question}</legend>
          <div class="segments">
            ${answers.map(
              ({ value, label }) =>
                html`<label
                  ><input
                    type="radio"
                    name=${option}
                    .checked=${values[option] === value}
                    @change=${() => change({ ...values, [option]: value })}
                  />${label}</label
                >`,
            )}
            ${
              answers.some(({ value }) => value === values[option])
                ? nothing
                : html`<label><input type="radio" name=${option} checked />${t("rulepage.other")}</label>`
            }
          </div>
          <p class="small">${t("rulepage.book_says")} <i lang="es">«${quote}»</i>. ${withRuleLinks(reason)}</p>
          <p class="small muted">${effect}</p>
        </fieldset>`,
    )}
  </div>`;
}
