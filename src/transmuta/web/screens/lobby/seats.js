/** The lobby's seats: who has one, and what can be done with those that are free. */

import { keep } from "../../kept/seats.js";
import { botName, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { attempt } from "../../base/attempt.js";
import { presence } from "../../online/company.js";
import { NAME_LENGTH, emblem, lastName, rememberName, seatName } from "../../online/names.js";

/** @import {Connection} from "../../transport/connection.js" */
/** @import {SeatView} from "../../transport/protocol.js" */
/** @import {View} from "../../transport/view.js" */

/**
 * @param {Connection} connection
 * @param {View} view
 * @param {string[]} bots
 */
export function seatList(connection, view, bots) {
  return html`<ul class="lobby-seats">
    ${view.seats.map((seat) => {
      const mine = view.mine.includes(seat.player);
      const vacant = (seat.kind === "open" || !seat.ready) && (view.mine.length > 0 || view.host) && !mine;
      const free = () => attempt(connection.command("free_seat", { target: seat.player }));
      return html`<li data-player=${seat.player}>
        <div class="lobby-seat">
          ${emblem(seat.player)}
          ${mine ? ownSeat(connection, view, seat) : html`<bdi>${seatName(seat)}</bdi> ${presence(view, seat)}`}
          ${
            view.host && !mine && seat.kind !== "open"
              ? html`<button class="button quiet" @click=${free}>
                  ${t(seat.kind === "bot" ? "lobby.remove_bot" : "lobby.free_seat")}
                </button>`
              : nothing
          }
        </div>
        ${vacant ? fillers(connection, view, seat, bots) : nothing}
      </li>`;
    })}
  </ul>`;
}

/**
 * @param {Connection} connection
 * @param {View} view
 * @param {SeatView} seat
 */
function ownSeat(connection, view, { player, name }) {
  /** @param {Event} event */
  const rename = (event) =>
    attempt(connection.command("rename", { player, name: /** @type {HTMLInputElement} */ (event.target).value }));
  const stand = () => {
    keep(view.id, { guest: true });
    return attempt(connection.command("stand", { player }));
  };
  return html`<input
      aria-label=${t("lobby.name_of", { player })}
      placeholder=${t("lobby.your_name")}
      maxlength=${NAME_LENGTH}
      .value=${name}
      @change=${rename}
    />
    <button class="button quiet" @click=${stand}>${t("lobby.stand")}</button>`;
}

/**
 * @param {Connection} connection
 * @param {View} view
 * @param {SeatView} seat
 * @param {string[]} bots
 */
function fillers(connection, view, { player }, bots) {
  /** @param {SubmitEvent} event */
  const seatBot = (event) => {
    event.preventDefault();
    const bot = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("bot"));
    return attempt(connection.command("seat_bot", { target: player, bot }));
  };
  const remove = () => attempt(connection.command("remove_seat", { target: player }));
  return html`<form class="row" @submit=${seatBot}>
    <select name="bot" aria-label=${t("lobby.bot_level", { player })}>
      ${bots.map((bot) => html`<option value=${bot} ?selected=${bot === "medium"}>${botName(bot)}</option>`)}
    </select>
    <button class="button">${t("lobby.seat_bot")}</button>
    ${
      view.can_remove_seat
        ? html`<button class="button" type="button" @click=${remove}>${t("lobby.remove_seat")}</button>`
        : nothing
    }
  </form>`;
}

/**
 * For a guest, or for one more person on a device that has a seat already.
 * @param {Connection} connection
 * @param {View} view
 */
export function sitForm(connection, view) {
  if (!view.seats.some((seat) => seat.kind === "open")) return nothing;
  const first = view.mine.length === 0;
  /** @param {SubmitEvent} event */
  const sit = async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const name = String(new FormData(form).get("name")).trim();
    if (first) rememberName(name);
    // A double tap must not take two seats.
    form.inert = true;
    if (await attempt(connection.sit(name))) {
      keep(view.id, { guest: false });
      form.reset();
    }
    form.inert = false;
  };
  const form = html`<form class="field-line" @submit=${sit}>
    <label class="field">
      <span>${first ? t("lobby.your_name") : t("lobby.their_name")}</span>
      <input name="name" maxlength=${NAME_LENGTH} autocomplete="nickname" value=${first ? lastName() : ""} />
    </label>
    <button class="button ${first ? "primary" : ""}">${t("lobby.sit")}</button>
  </form>`;
  return first
    ? form
    : html`<details>
        <summary>${t("lobby.add_here")}</summary>
        ${form}
      </details>`;
}
