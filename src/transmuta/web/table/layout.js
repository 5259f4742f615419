/** The table's frame: bar, players, board, dock and log. */

import { icon } from "../shell/icons.js";
import { changeSettings, settings } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dock } from "./dock.js";
import { duelPanel } from "./duel.js";
import { openMenu } from "./menu.js";
import { seats } from "./seats.js";

/** @import {Table} from "./table.js" */

/** The style sheets' three-column layout, where the panel has room under the dock. */
export const WIDE = matchMedia(
  "(orientation: landscape) and (width >= 1100px) and (height >= 560px)",
);

/** @param {Table} table */
export function layout(table) {
  const { view, options, inspector, keyboard } = table;
  const panel = options.panel
    ? html`<div class="table-panel">${options.panel(view)}</div>`
    : nothing;
  const waitingOn = table.finished
    ? "nobody"
    : table.turn.pending
      ? "server"
      : table.guide
        ? "me"
        : "others";
  return html`<div
    class="table ${view.state.lethal ? "lethal" : ""} ${table.logOpen ? "log-open" : ""}"
    data-waiting=${waitingOn}
    @keydown=${(/** @type {KeyboardEvent} */ event) => keyboard.onKey(event)}
  >
    <header class="table-bar">${bar(table)}</header>
    <section class="table-seats" aria-label=${t("table.players")}>${seats(table)}</section>
    <div class="table-stage">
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

      ${table.headline ? html`<p class="headline" aria-hidden="true">${table.headline}</p>` : nothing}
    </div>
    ${duelPanel(view, table.duelResult)}
    <div class="table-hand">
      <section class="table-dock" aria-label=${t("table.choices")}>${dock(table)}</section>
      ${WIDE.matches ? panel : nothing}
    </div>
    ${inspector.card()}
    <div class="table-side">
      ${WIDE.matches ? nothing : panel}
      <section class="log" tabindex="0" aria-label=${t("table.log")}>${table.log.element}</section>
    </div>
    ${table.speaker}
  </div>`;
}

/** @param {Table} table */
function bar(table) {
  const { view, options, inspector } = table;
  const mute = () => {
    changeSettings({ sound: !settings.sound });
    table.draw();
  };
  const toggleLog = () => {
    table.logOpen = !table.logOpen;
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
    ${view.state.lethal ? html`<button class="lethal-badge" @click=${explainLethal}>${t("table.lethal")}</button>` : nothing}
    <span class="controls-gap"></span>
    <button
      class="button quiet square mute"
      aria-label=${t(settings.sound ? "table.mute" : "table.unmute")}
      @click=${mute}
    >
      ${icon(settings.sound ? "sound" : "mute")}
    </button>
    <button
      class="button quiet square log-toggle"
      aria-label=${t("table.log")}
      aria-expanded=${table.logOpen}
      @click=${toggleLog}
    >
      ${icon(table.logOpen ? "close" : "log")}
    </button>
    <button
      class="button quiet square"
      aria-label=${t("menu.title")}
      @click=${() => openMenu(table)}
    >
      ${icon("menu")}
    </button>`;
}
