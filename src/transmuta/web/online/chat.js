/** The table's chat. Lines are only ever set as text. */

import { listOf, t } from "../base/words.js";
import { html, nothing } from "../base/html.js";
import { checkbox } from "../table/sheets/menu.js";
import { attempt } from "../base/attempt.js";
import { NAME_LENGTH, lastName, rememberName, seatName, shortName } from "./names.js";
import { known, noteChat } from "../kept/seats.js";

/** @import {Connection} from "../transport/connection.js" */
/** @import {ChatLine} from "../transport/protocol.js" */
/** @import {View} from "../transport/view.js" */

const LINE_LENGTH = 500;
const SPECTATORS = 0;

/** @param {ChatLine} line */
export function speaker({ player, name }) {
  if (player) return seatName({ player, name, kind: "human", bot: null });
  return name ? t("online.watcher_named", { name }) : t("online.watcher");
}

/** @param {View} view */
export function mayWrite({ talk, mine }) {
  return talk === "everyone" || (talk === "players" && mine.length > 0);
}

/** The lines of everyone whom this browser has not muted. @param {View} view */
export function heard({ id, chat: lines }) {
  const { muted } = known(id);
  return lines.filter(({ player }) => !muted.includes(player));
}

/**
 * @param {Connection} connection
 * @param {View} view
 * @param {() => void} [redraw]
 */
export function chat(connection, view, redraw = () => connection.redraw()) {
  if (!mayWrite(view) && !view.chat.length) return html`<p class="muted">${t("online.chat_private")}</p>`;
  const lines = heard(view);
  const saying = connection.status === "online" ? [] : connection.saying;
  return html`<div class="online-chat" role="log" aria-label=${t("online.chat")} tabindex="0">
      <div>
        ${lines.map(
          (line) =>
            html`<p>
              <bdi class="online-speaker" data-player=${line.player}>${speaker(line)}</bdi> <bdi>${line.text}</bdi>
            </p>`,
        )}
        ${saying.map(
          ({ text }) => html`<p class="muted"><bdi>${text}</bdi> <small>${t("online.chat_unsent")}</small></p>`,
        )}
        ${lines.length || saying.length ? nothing : html`<p class="muted">${t("online.chat_empty")}</p>`}
      </div>
    </div>
    ${mayWrite(view) ? lineForm(connection, view, redraw) : nothing} ${choices(connection, view, redraw)}`;
}

/** @param {Connection} connection @param {View} view @param {() => void} redraw */
function lineForm(connection, view, redraw) {
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    const text = field.value.trim();
    if (!text) return;
    field.value = connection.unsaid = "";
    const sent = attempt(connection.command("chat", { text, name: view.mine.length ? "" : lastName() }));
    redraw();
    if (!(await sent)) field.value ||= text;
  };
  return html`${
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
        value=${connection.unsaid}
        aria-label=${t("online.chat_say")}
        placeholder=${t("online.chat_say")}
      />
      <button class="button">${t("online.chat_send")}</button>
    </form>`;
}

/**
 * Who reads, and whom this browser hears.
 * @param {Connection} connection
 * @param {View} view
 * @param {() => void} redraw
 */
function choices(connection, view, redraw) {
  const { muted } = known(view.id);
  const people = view.seats.filter(({ kind }) => kind === "human");
  const others = people.filter(({ player }) => !view.mine.includes(player));
  const speakers = new Map(others.map((seat) => [seat.player, t("online.mute", { name: shortName(seat) })]));
  if (view.talk === "everyone" || view.chat.some(({ player }) => player === SPECTATORS))
    speakers.set(SPECTATORS, t("online.mute_spectators"));
  /** @type {(player: number, on: boolean) => void} */
  const mute = (player, on) => {
    noteChat(view.id, { muted: [...known(view.id).muted.filter((each) => each !== player), ...(on ? [player] : [])] });
    redraw();
  };
  const agreed = people.some((seat) => seat.lets_in && view.mine.includes(seat.player));
  const awaited = others.filter((seat) => !seat.lets_in);
  const asking = others.filter((seat) => seat.lets_in);
  const note =
    view.talk !== "players"
      ? ""
      : agreed
        ? t("online.let_in_waiting", { names: listOf(awaited.map(shortName)), count: awaited.length })
        : asking.length
          ? t("online.let_in_asked", { names: listOf(asking.map(shortName)) })
          : "";
  const letIn = (/** @type {boolean} */ agree) => attempt(connection.command("let_in", { agree })).then(redraw);
  return html`<details class="online-chat-choices small">
    <summary>${note || t(`online.talk.${view.talk}`)}</summary>
    ${view.mine.length && !view.tournament ? checkbox(t("online.let_in"), agreed, letIn) : nothing}
    ${[...speakers].map(([player, label]) => checkbox(label, muted.includes(player), (on) => mute(player, on)))}
  </details>`;
}
