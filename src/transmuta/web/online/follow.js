/** Keeps a part of the page in step with a connection and with the language. */

import { onLanguage, t } from "../base/words.js";
import { html, nothing, render } from "../base/html.js";

/** @import {Connection} from "../transport/connection.js" */
/** @import {View} from "../transport/view.js" */

/** @param {Connection} connection */
export function reconnecting(connection) {
  return html`<p class="online-notice online-lost">${connection.trouble || t("online.reconnecting")}</p>`;
}

/**
 * @param {HTMLElement} element
 * @param {Connection} connection
 * @param {(view: View) => unknown} template
 */
export function follow(element, connection, template) {
  let stopped = false;
  const redraw = () => {
    if (!stopped) render(connection.view ? template(connection.view) : nothing, element);
  };
  const stops = [connection.subscribe(redraw), onLanguage(redraw)];
  const stop = () => {
    stopped = true;
    for (const each of stops) each();
  };
  return { redraw, stop };
}
