/** The field for a table's short code, or for a pasted link. */

import { go } from "../base/address.js";
import { t } from "../base/words.js";
import { html } from "../base/html.js";
import { attempt } from "../base/attempt.js";
import { toast } from "../base/toast.js";
import { keep } from "../kept/seats.js";
import { secretsIn } from "../kept/secrets.js";
import { enterTournament } from "../transport/tournaments.js";

const LONGEST_CODE = 12;

/** A code, or any link of ours. A secret in it goes to the vault, and never into the address. @param {string} text */
function follow(text) {
  const [, kind, id, secrets] =
    /\b(seat|tournament)\/([0-9a-f]{16})(?:\/(?:entrant|organiser))?(?:\/([\w,-]+))?/.exec(text) ?? [];
  if (kind === "tournament") return void attempt(enterTournament(id, secrets ?? "").then(go));
  const table = id ?? /\b(?:game|lobby)\/([0-9a-f]{16})/.exec(text)?.[1];
  if (table) {
    const tokens = secretsIn(secrets ?? "");
    if (kind && !tokens.length) return toast(t("online.seat_link_broken"));
    keep(table, { tokens });
    return go(`/game/${table}`);
  }
  const code = (/\bjoin\/(\w+)/.exec(text)?.[1] ?? text).replace(/[^0-9a-z]/gi, "").toUpperCase();
  if (code && code.length <= LONGEST_CODE) go(`/join/${code}`);
  else toast(t("online.not_a_code"));
}

/** @param {string} [typed] */
export function codeForm(typed = "") {
  /** @param {SubmitEvent} event */
  const join = (event) => {
    event.preventDefault();
    const text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code"));
    follow(text);
  };
  return html`<form class="field-line" @submit=${join}>
    <label class="field">
      <span>${t("online.code_label")}</span>
      <input
        class="online-code-field"
        name="code"
        required
        value=${typed}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
      />
    </label>
    <button class="button">${t("online.code_join")}</button>
  </form>`;
}
