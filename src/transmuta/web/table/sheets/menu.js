/** The table's menu: settings, keys, and whatever the screen adds. */

import { openDialog } from "../../base/dialog.js";
import { languageButton } from "../../base/language-button.js";
import { changeSettings, settings } from "../../kept/settings.js";
import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";

/** @import {Table} from "../table.js" */

const PACES = /** @type {const} */ (["follow", "fast", "skip"]);
const KEYS = {
  choose: "1–9",
  piece: "A B C",
  cursor: "← ↑ → ↓",
  go: "Enter",
  explain: "I",
  moves: "M",
  hint: "H",
  undo: "U",
  end: "E",
  skip: "S",
  hold: "Esc",
};

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(label, checked, change) {
  return html`<label class="check"
    ><input
      type="checkbox"
      .checked=${checked}
      @change=${(/** @type {any} */ event) => change(event.target.checked)}
    />${label}</label
  >`;
}

/** @param {Table} table */
export function openMenu(table) {
  const { options } = table;
  table.turn.hold();
  const dialog = openDialog(
    () => t("menu.title"),
    ({ close }) =>
      html`<div>
          ${checkbox(t("menu.sound"), settings.sound, (sound) => changeSettings({ sound }))}
          ${
            options.play
              ? checkbox(t("menu.auto_end"), settings.autoEnd, (autoEnd) => changeSettings({ autoEnd }))
              : nothing
          }
          ${checkbox(t("menu.codes"), settings.codes, (codes) => (changeSettings({ codes }), table.reword()))}
        </div>
        ${options.play ? pace() : nothing} ${options.menu?.(table.view, close)}
        <div class="row" @click=${() => close()}>${languageButton()}</div>
        ${options.play ? keys() : nothing}`,
  );
  void dialog.closed.then(() => table.draw());
}

function pace() {
  return html`<fieldset>
    <legend>${t("menu.others_turns")}</legend>
    <div class="segments">
      ${PACES.map(
        (name) =>
          html`<label
            ><input
              type="radio"
              name="pace"
              .checked=${settings.pace === name}
              @change=${() => changeSettings({ pace: name })}
            />${t(`menu.pace.${name}`)}</label
          >`,
      )}
    </div>
  </fieldset>`;
}

function keys() {
  return html`<details class="keys">
    <summary>${t("menu.keys")}</summary>
    <table class="data small">
      ${Object.entries(KEYS).map(
        ([name, key]) =>
          html`<tr>
            <th scope="row"><kbd>${key}</kbd></th>
            <td>${t(`menu.key.${name}`)}</td>
          </tr>`,
      )}
    </table>
  </details>`;
}
