/** A text beside a button that copies it. */

import { html } from "./html.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  const selectAll = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  return html`<div class="field-line">
    <input readonly aria-label=${label} .value=${value} @focus=${selectAll} />
    <button class="button" @click=${copy}>${t("shell.copy")}</button>
  </div>`;
}

/**
 * Plain HTTP has no `navigator.clipboard`, so the older way comes first.
 * @param {Event} event
 */
async function copy(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  field.select();
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ));
  toast(t(copied ? "shell.copied" : "shell.copy_by_hand"));
}
