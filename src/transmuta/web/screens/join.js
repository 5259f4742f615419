/** `#/join/CODE` follows an invitation, and `#/join/seat/ID/SECRETS` takes seats over to this device. */

import { isTableId, keep, known } from "../net/seats.js";
import { findTable } from "../net/tables.js";
import { codeForm } from "../online/code-form.js";
import { loadOnline } from "../online/mount.js";
import { explain } from "../shell/api.js";
import { go, setTitle } from "../shell/router.js";
import { t } from "../shell/words.js";
import { html, nothing, render } from "../vendor/lit-html.js";

const SECRET = /^[\w-]{32,64}$/;

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [code = "", id = "", secrets = ""]) {
  const tokens = secrets.split(",").filter((token) => SECRET.test(token));
  if (code === "seat" && isTableId(id) && tokens.length) {
    keep(id, { tokens });
    // Replacing the address takes the secrets out of sight, and out of the Back button.
    go(`/game/${id}`, { replace: true });
    return;
  }
  await loadOnline();
  let problem = code === "seat" ? t("online.seat_link_broken") : "";
  if (code && !problem) {
    try {
      const found = await findTable(code);
      keep(found, { guest: known(found).tokens.length === 0 });
      go(`/lobby/${found}`, { replace: true });
      return;
    } catch (error) {
      problem = explain(error);
    }
  }
  setTitle(t("online.join_title"));
  render(
    html`<div class="page narrow stack">
      <h1>${t("online.join_title")}</h1>
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
      <div class="card">${codeForm(code === "seat" ? "" : code)}</div>
    </div>`,
    root,
  );
}
