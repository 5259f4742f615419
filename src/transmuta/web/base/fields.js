import { live } from "../vendor/directives/live.js";
import { html } from "./html.js";

/**
 * A labelled drop-down list.
 * @param {unknown} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} pick
 */
export function selectField(label, choices, chosen, pick) {
  /** @param {{target: HTMLSelectElement}} event */
  const picked = ({ target }) => pick(target.value);
  return html`<label class="field"
    ><span>${label}</span>
    <select @change=${picked}>
      ${choices.map(
        ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select></label
  >`;
}
