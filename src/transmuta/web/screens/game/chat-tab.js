/** The chat as a tab of the table, which counts the lines that this device has not shown. */

import { chat, heard, mayWrite, speaker } from "../../online/chat.js";
import { html, nothing } from "../../base/html.js";
import { known, noteChat } from "../../kept/seats.js";
import { t } from "../../base/words.js";

/** @import {Table} from "../../table/table.js" */
/** @import {Tab} from "../../table/types.js" */
/** @import {Connection} from "../../transport/connection.js" */
/** @import {View} from "../../transport/view.js" */

const SHOWN_MS = 7000;

export class ChatTab {
  /** @type {{n: number, until: number} | undefined} */
  #latest;
  /** The last line that was read, for a browser that stores nothing. */
  #read = 0;
  #table;
  #connection;

  /** @param {Table} table @param {Connection} connection */
  constructor(table, connection) {
    this.#table = table;
    this.#connection = connection;
  }

  /** @param {View} view @returns {Tab[]} */
  tabs(view) {
    const news = this.#unread(view).length;
    const company = view.online || view.spectators > (view.mine.length ? 0 : 1);
    if (!(company && mayWrite(view)) && !view.chat.length) return [];
    const content = html`<section class="online-panel" aria-label=${t("online.people")}>
      ${
        view.spectators
          ? html`<p class="muted small">${t("online.spectators", { count: view.spectators })}</p>`
          : nothing
      }
      ${chat(this.#connection, view, () => this.#table.draw())}
    </section>`;
    return [{ name: "chat", icon: "chat", label: t("online.chat"), content, news }];
  }

  /** Someone else's new line shows over the board for a moment. @param {View} view */
  latest(view) {
    const line = this.#unread(view).at(-1);
    this.#latest ??= { n: view.chat.at(-1)?.n ?? 0, until: 0 };
    if (line && line.n > this.#latest.n) this.#latest = { n: line.n, until: Date.now() + SHOWN_MS };
    if (!line || Date.now() > this.#latest.until) return nothing;
    return html`<p class="online-said" role="status">
      <bdi class="online-speaker" data-player=${line.player}>${speaker(line)}</bdi> <bdi>${line.text}</bdi>
    </p>`;
  }

  /** @param {View} view */
  #unread(view) {
    const last = view.chat.at(-1)?.n ?? 0;
    if (this.#table.tab === "chat" && !document.hidden && last > this.#read)
      noteChat(view.id, { read: (this.#read = last) });
    const read = Math.max(this.#read, known(view.id).read);
    return heard(view).filter(({ n, player }) => n > read && !view.mine.includes(player));
  }
}
