/** The table's chat. Lines are only ever set as text. */

import { t } from "../base/words.js";
import { html, nothing } from "../base/html.js";
import { attempt } from "../base/attempt.js";
import { NAME_LENGTH, lastName, rememberName, seatName } from "./names.js";

/** @import {Connection} from "../transport/connection.js" */
/** @import {ChatLine} from "../transport/protocol.js" */
/** @import {View} from "../transport/view.js" */

const LINE_LENGTH = 500;

/** @param {ChatLine} line */
export function speaker({ player, name }) {
  if (player) return seatName({ player, name, kind: "human", bot: null });
  return name ? t("online.watcher_named", { name }) : t("online.watcher");
}

/**
 * @param {Connection} connection
 * @param {View} view
 */
export function chat(connection, view) {
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    if (!(await attempt(connection.command("chat", { text, name: lastName() })))) field.value ||= text;
  };
  return html`<div class="online-chat" role="log" aria-label=${t("online.chat")} tabindex="0">
      <div>
        ${view.chat.map(
          (line) =>
            html`<p>
              <bdi class="online-speaker" data-player=${line.player}>${speaker(line)}</bdi> <bdi>${line.text}</bdi>
            </p>`,
        )}
        ${view.chat.length ? nothing : html`<p class="muted">${t("online.chat_empty")}</p>`}
      </div>
    </div>
    ${
      view.mine.length
        ? nothing
        : html`<input
            maxlength=${NAME_LENGTH}
            autocomplete="nickname"
            aria-label=${t("online.watcher_name")}
            placeholder=${t("online.watcher_name")}
            value=${lastName()}
            @input=${(/** @type {any} */ event) => rememberName(event.target.value.trim())}
          />`
    }
    <form class="field-line" @submit=${send}>
      <input
        name="text"
        maxlength=${LINE_LENGTH}
        autocomplete="off"
        aria-label=${t("online.chat_say")}
        placeholder=${t("online.chat_say")}
      />
      <button class="button">${t("online.chat_send")}</button>
    </form>`;
}
