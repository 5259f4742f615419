/** `#/join/CODE` follows an invitation, and `#/join/seat/ID/SECRETS` takes seats over to this device. */

import { isTableId, keep, known } from "../../kept/seats.js";
import { secretsIn } from "../../kept/secrets.js";
import { codeForm } from "../../online/code-form.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { redirect, setTitle } from "../../base/address.js";
import { showOnServer } from "../../shell/friends.js";
import { t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";
import { loadStyle } from "../../base/styles.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [code = "", id = "", secrets = ""]) {
  if (IN_BROWSER && code !== "seat") return showOnServer(root, t("online.join_title"), "invitation");
  const tokens = secretsIn(secrets);
  if (code === "seat" && isTableId(id) && tokens.length) {
    keep(id, { tokens });
    // Replacing the address takes the secrets out of sight, and out of the Back button.
    redirect(root, `/game/${id}`);
    return;
  }
  await loadStyle("online/online.css");
  let problem = code === "seat" ? t("online.seat_link_broken") : "";
  if (code && !problem) {
    try {
      const { id: found } = await call("tables/find", { code });
      keep(found, { guest: known(found).tokens.length === 0 });
      redirect(root, `/lobby/${found}`);
      return;
    } catch (error) {
      problem = explain(error);
    }
  }
  setTitle(root, t("online.join_title"));
  render(
    html`<div class="page narrow stack">
      <h1>${t("online.join_title")}</h1>
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
      <div class="card">${codeForm(code === "seat" ? "" : code)}</div>
    </div>`,
    root,
  );
}
