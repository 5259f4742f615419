/** Asks for a record to view, and says what was wrong with the last one. */

import { openRecord } from "../../shell/dropped.js";
import { icon } from "../../base/icons.js";
import { t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";

/**
 * @param {HTMLElement} root
 * @param {string} [problem]
 */
export function showPicker(root, problem) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && openRecord(input.files[0]));
  render(
    html`<div class="page narrow stack">
      <h1>${t("replay.heading")}</h1>
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
      <div class="card stack replay-drop">
        <p>${t("replay.drop")}</p>
        <button class="button primary" @click=${() => input.click()}>${icon("upload")}${t("replay.choose")}</button>
        ${input}
      </div>
      <p class="muted">${t("replay.stored")} <a href="#/">${t("shell.home")}</a></p>
    </div>`,
    root,
  );
}
