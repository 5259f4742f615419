/** The table's frame: bar, players, notices, board, dock, and the tabs beside them. */

import { html, nothing } from "../base/html.js";
import { icon } from "../base/icons.js";
import { changeSettings, settings } from "../kept/settings.js";
import { t } from "../base/words.js";
import { dock } from "./dock/dock.js";
import { duelPanel } from "./story/duel.js";
import { openMenu } from "./sheets/menu.js";
import { seats } from "./seats.js";

/** @import {Table} from "./table.js" */
/** @import {Tab} from "./types.js" */

/** The style sheets' three-column layout, where one of the tabs is always open. */
export const WIDE = matchMedia("(orientation: landscape) and (width >= 1100px) and (height >= 560px)");

/** @param {Table} table */
export function layout(table) {
  const { view, options, inspector, keyboard, scenes, introduction } = table;
  /** @type {Tab[]} */
  const tabs = [
    {
      name: "log",
      icon: "log",
      label: t("table.log"),
      content: html`<section class="log" tabindex="0" aria-label=${t("table.log")}>${table.log.element}</section>`,
    },
    ...(options.tabs?.(view) ?? []),
  ];
  const open = tabs.find(({ name }) => name === table.tab) ?? (WIDE.matches ? tabs[0] : undefined);
  const waitingOn = table.finished ? "nobody" : table.turn.pending ? "server" : table.guide ? "me" : "others";
  const side = html`<div class="table-side" ?hidden=${!open}>
    ${
      WIDE.matches && tabs.length > 1
        ? html`<div class="table-tabs">${tabs.map((tab) => tabButton(table, tab, tab === open))}</div>`
        : nothing
    }
    ${tabs.map((tab) => html`<div class="table-tab" data-tab=${tab.name} ?hidden=${tab !== open}>${tab.content}</div>`)}
  </div>`;
  const { warning } = table.danger;
  /** @type {(kind: string, title: string, text: string) => unknown} */
  const note = (kind, title, text) => html`<p class="board-note ${kind}"><b>${title}</b> ${text}</p>`;
  return html`<div
    class="table ${view.state.lethal ? "lethal" : ""}"
    data-players=${view.seats.length}
    data-side=${open ? (open.tall ? "tall" : "open") : nothing}
    data-waiting=${waitingOn}
    ?data-advising=${Boolean(table.hinted && !table.hinted.choice)}
    ?data-sheet=${table.sheetHeight > 0}
    @keydown=${(/** @type {KeyboardEvent} */ event) => keyboard.onKey(event)}
    @pointerdown=${table.presses.begun}
    @click=${table.presses.clicked}
  >
    <header class="table-bar">
      ${bar(table, WIDE.matches ? nothing : tabs.map((tab) => tabButton(table, tab, tab === open)))}
    </header>
    <section class="table-seats" aria-label=${t("table.players")}>${seats(table)}</section>
    <div class="table-main">
      <div class="table-notices">${options.notice?.(view)}</div>
      <div class="table-stage" .style=${`--sheet: ${table.sheetHeight}px`} ?hidden=${open && !WIDE.matches}>
        <div
          class="table-board ${keyboard.used ? "steered" : ""}"
          tabindex="0"
          role="application"
          aria-label=${t("table.board")}
          aria-description=${options.play ? t("table.board_help") : nothing}
          @keyup=${() => keyboard.use()}
          @blur=${() => keyboard.leave()}
        >
          ${table.boardHost}
        </div>
        ${introduction ? note("introduction", introduction.title, introduction.text) : nothing}
        ${warning ? note("warning", t("table.danger"), warning) : nothing}
        ${table.headline ? html`<p class="headline" aria-hidden="true">${table.headline}</p>` : nothing}
      </div>
      ${WIDE.matches ? nothing : side}
    </div>
    ${duelPanel(view, table.duelResult)}
    <section class="table-dock" aria-label=${t("table.choices")}>${dock(table)}</section>
    ${inspector.card()} ${WIDE.matches ? side : nothing} ${scenes.template()} ${table.speaker}
  </div>`;
}

/** @param {Table} table @param {Tab} tab @param {boolean} open */
function tabButton(table, { name, icon: picture, label, news }, open) {
  const toggle = () => table.openTab(open && !WIDE.matches ? null : name);
  return html`<button
    class="button quiet ${WIDE.matches ? "" : "square"}"
    data-opens=${name}
    aria-label=${label}
    aria-pressed=${open}
    @click=${toggle}
  >
    ${icon(open && !WIDE.matches ? "close" : picture)}${WIDE.matches ? label : nothing}
    ${news ? html`<span class="badge">${news}</span>` : nothing}
  </button>`;
}

/** @param {Table} table @param {unknown} tabButtons */
function bar(table, tabButtons) {
  const { view, options, inspector } = table;
  const mute = () => {
    changeSettings({ sound: !settings.sound });
    table.draw();
  };
  const explainLethal = () => inspector.pinText(t("table.lethal"), t("explain.lethal", view.rules));
  return html`<a
      class="button quiet square"
      href=${options.back ?? "#/"}
      aria-label=${t(options.back ? "table.back" : "shell.home")}
      >${icon(options.back ? "back" : "home")}</a
    >
    <h1>${options.title?.() ?? t("table.round", { round: view.state.round })}</h1>
    ${
      view.state.lethal
        ? html`<button class="lethal-badge" @click=${explainLethal}>${t("table.lethal")}</button>`
        : nothing
    }
    <span class="controls-gap"></span>
    <button
      class="button quiet square mute"
      aria-label=${t(settings.sound ? "table.mute" : "table.unmute")}
      @click=${mute}
    >
      ${icon(settings.sound ? "sound" : "mute")}
    </button>
    ${tabButtons}
    <button class="button quiet square" aria-label=${t("menu.title")} @click=${() => openMenu(table)}>
      ${icon("menu")}
    </button>`;
}
