/** Handing a link or a text to someone: by the phone's share sheet, or by copying it. */

import { call } from "../transport/app.js";
import { html, nothing } from "../base/html.js";
import { openDialog } from "../base/dialog.js";
import { icon } from "../base/icons.js";
import { attempt } from "../base/attempt.js";
import { pack } from "../base/packing.js";
import { copyField } from "../base/copying.js";
import { t } from "../base/words.js";

/** The link by which others can open `path`. Some hosts serve the page only by its file's name. @param {string} path */
async function sharedLink(path) {
  const { local, lan, public_url } = await call("info", {});
  const base = local ? lan : public_url;
  return `${base ? `${base}/` : location.origin + location.pathname}#${path}`;
}

/**
 * @param {string} title
 * @param {string} path such as "/replay/record/..."
 * @param {string} [text] goes before the link
 * @param {() => unknown} [more] goes at the end of the dialog
 */
export async function shareLink(title, path, text = "", more) {
  const link = await sharedLink(path);
  const here = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  openDialog(
    title,
    () =>
      html`${text ? html`<p>${text}</p>` : nothing} ${copyField(title, `${text} ${link}`.trim())}
      ${here ? html`<p class="small muted">${t("shell.only_here")}</p>` : nothing} ${shareButton({ text, url: link })}
      ${more?.()}`,
  );
}

/** Straight to the share sheet, where there is one. @type {typeof shareLink} */
export async function nudge(title, path, text = "") {
  if (!navigator.share) return shareLink(title, path, text);
  await navigator.share({ text, url: await sharedLink(path) }).catch(() => {});
}

/**
 * Its link is a record with no actions, which holds the rules and says who is a bot.
 * @param {{rules: any, position: string, seats: {bot: string | null}[]}} view
 */
export function showPosition({ rules, position, seats }) {
  const more = () =>
    html`<p>${t("shell.position_help")}</p>
      <details>
        <summary>${t("shell.position_line")}</summary>
        ${copyField(t("shell.position_line"), position)}
      </details>`;
  const show = async () => {
    const { text } = await call("replays/position", { rules, position, bots: seats.map(({ bot }) => bot) });
    await shareLink(t("shell.copy_position"), `/replay/record/${await pack(text)}`, "", more);
  };
  return attempt(show());
}

/** @param {ShareData} data */
function shareButton(data) {
  if (!navigator.share) return nothing;
  // Closing the sheet counts as an error.
  const share = () => navigator.share(data).catch(() => {});
  return html`<button class="button primary" @click=${share}>${icon("share")}${t("shell.share")}</button>`;
}
