/** Friends meet on a server. The site leads to the one that it was built with, or says who can set one up. */

import { setTitle } from "../base/address.js";
import { html, render } from "../base/html.js";
import { t } from "../base/words.js";

/** @typedef {{form: object, file: {name: string, rules: any} | null, position: string}} ChosenGame */

const SERVER = document.documentElement.dataset.server;

/** What stands in for Play when a seat is a friend's. @param {ChosenGame} game */
export function inviteOnServer(game) {
  return wayToServer("friends", `#/start/with/${encodeURIComponent(JSON.stringify(game))}`);
}

/**
 * The other end of that link. Its `form` is unchecked, and the app checks the rest at Play.
 * @param {string[]} args the start page's
 * @returns {ChosenGame | null}
 */
export function broughtGame([word, json]) {
  if (word !== "with") return null;
  try {
    const { form, file, position = "" } = JSON.parse(json);
    return {
      form,
      file: file?.rules ? { name: String(file.name), rules: file.rules } : null,
      position: String(position),
    };
  } catch {
    return null;
  }
}

/**
 * In place of a screen that only a server has.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {"invitation" | "tournaments"} wish
 */
export function showOnServer(root, title, wish) {
  setTitle(root, title);
  render(
    html`<div class="page narrow stack">
      <h1>${title}</h1>
      ${wayToServer(wish, location.hash)}
      <a class="button" href="#/">${t("shell.home")}</a>
    </div>`,
    root,
  );
}

/** @param {"friends" | "invitation" | "tournaments"} wish @param {string} hash */
function wayToServer(wish, hash) {
  if (!SERVER)
    return html`<p class="needs-server" role="status">${t(`site.no_server.${wish}`)} ${t("site.who_hosts")}</p>`;
  const server = new URL(SERVER).host;
  // A server refuses to be shown in a frame.
  return html`<p class="small muted">${t(`site.on_server.${wish}`, { server })}</p>
    <a class="button primary to-server" href="${SERVER}/${hash}" target=${window === top ? "_self" : "_blank"}
      >${t("site.go_to_server")}</a
    >`;
}
