/** What a player of a slow game wants done for them in other players' turns. */

import { attempt } from "../../base/attempt.js";
import { openDialog } from "../../base/dialog.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { COLOURS, colourName } from "../../table/names.js";

/** @import {Connection} from "../../transport/connection.js" */

const OPTIONS = {
  own_aura: ["help", "pass"],
  others_aura: ["pass", "challenger", "defender"],
  steal: ["auto", ...COLOURS],
  recruit: ["auto", "collector", "warrior", "protector", "sacrifice"],
};

/** @param {string} name @param {string} value */
function labelOf(name, value) {
  if (value === "auto" || name.endsWith("aura")) return t(`online.advance.value.${value}`);
  return name === "steal" ? colourName(value) : t(`term.class.${value}`);
}

/** @param {Connection} connection @param {number} player */
export function openAdvanceChoices(connection, player) {
  /** @type {Record<string, any>} */
  const chosen = { ...connection.view?.seats[player - 1].advance };
  /** @param {SubmitEvent} event */
  const save = async (event) => {
    event.preventDefault();
    const choices = /** @type {any} */ (
      Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)))
    );
    if (await attempt(connection.command("choose", { player, choices }))) dialog.close();
  };
  const dialog = openDialog(
    () => t("online.advance.title"),
    () =>
      html`<form class="stack" @submit=${save}>
        <p class="muted">${t("online.advance.about")}</p>
        ${Object.entries(OPTIONS).map(
          ([name, values]) =>
            html`<label class="field">
              <span>${t(`online.advance.${name}`)}</span>
              <select name=${name}>
                ${values.map(
                  (value) =>
                    html`<option value=${value} ?selected=${value === chosen[name]}>${labelOf(name, value)}</option>`,
                )}
              </select>
            </label>`,
        )}
        <button class="button primary">${t("online.advance.save")}</button>
      </form>`,
  );
}
