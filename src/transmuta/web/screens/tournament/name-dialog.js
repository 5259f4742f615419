/** Asks for an entrant's name, and stays open until one is taken. */

import { openDialog } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { explain } from "../../base/refusal.js";
import { t } from "../../base/words.js";
import { NAME_LENGTH } from "./entrant-list.js";

/**
 * @param {string} title
 * @param {string} help
 * @param {string} before
 * @param {(name: string) => Promise<unknown>} send
 * @returns {Promise<string | undefined>} the name that was taken
 */
export function askName(title, help, before, send) {
  let [problem, busy] = ["", false];
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const submit = async (event) => {
    event.preventDefault();
    if (busy) return;
    const name = String(new FormData(event.target).get("entrant")).trim().replace(/\s+/g, " ");
    busy = true;
    problem = await send(name).then(() => "", explain);
    busy = false;
    if (problem) dialog.redraw();
    else dialog.close(name);
  };
  const dialog = openDialog(
    title,
    () =>
      html`<form class="stack" @submit=${submit}>
        ${help ? html`<p>${help}</p>` : nothing}
        <label class="field">
          <span>${t("tournament.column.name")}</span>
          <input
            name="entrant"
            required
            pattern=".*\\S.*"
            autocomplete="off"
            maxlength=${NAME_LENGTH}
            value=${before}
          />
        </label>
        <p class="error" role="alert" ?hidden=${!problem}>${problem}</p>
        <button class="button primary">${title}</button>
      </form>`,
  );
  return dialog.closed;
}
