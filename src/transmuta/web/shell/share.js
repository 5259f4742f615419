/** Handing a link or a text to someone: by the phone's share sheet, or by copying it. */

import { call } from "../transport/app.js";
import { html, nothing } from "../base/html.js";
import { openDialog } from "../base/dialog.js";
import { icon } from "../base/icons.js";
import { pageAddress } from "../base/address.js";
import { copyField } from "../base/copying.js";
import { t } from "../base/words.js";

/** The address at which others can open this page, with no slash at its end. */
async function sharedAddress() {
  const { local, lan, public_url } = await call("info", {});
  return (local ? lan : public_url) ?? pageAddress();
}

/**
 * @param {string} title
 * @param {string} path such as "/replay/record/..."
 * @param {string} [text] goes before the link
 */
export async function shareLink(title, path, text = "") {
  const link = `${await sharedAddress()}/#${path}`;
  const here = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  openDialog(
    title,
    () =>
      html`${text ? html`<p>${text}</p>` : nothing} ${copyField(title, `${text} ${link}`.trim())}
      ${here ? html`<p class="small muted">${t("shell.only_here")}</p>` : nothing} ${shareButton({ text, url: link })}`,
  );
}

/** Straight to the share sheet, where there is one. @type {typeof shareLink} */
export async function nudge(title, path, text = "") {
  if (!navigator.share) return shareLink(title, path, text);
  await navigator.share({ text, url: `${await sharedAddress()}/#${path}` }).catch(() => {});
}

/** @param {string} position */
export function showPosition(position) {
  const title = t("shell.copy_position");
  openDialog(
    title,
    () =>
      html`<p>${t("shell.position_help")}</p>
        ${copyField(title, position)}`,
  );
}

/** @param {ShareData} data */
function shareButton(data) {
  if (!navigator.share) return nothing;
  // Closing the sheet counts as an error.
  const share = () => navigator.share(data).catch(() => {});
  return html`<button class="button primary" @click=${share}>${icon("share")}${t("shell.share")}</button>`;
}
