/** Links for other devices, with their QR codes; on a laptop, first the Invite that lets them in. */

import { secretOf } from "../transport/tables.js";
import { call } from "../transport/app.js";
import { explain } from "../base/refusal.js";
import { openDialog } from "../base/dialog.js";
import { icon } from "../base/icons.js";
import { pageAddress } from "../base/address.js";
import { copyField } from "../base/copying.js";
import { t } from "../base/words.js";
import { html, nothing } from "../base/html.js";
import { attempt } from "../base/attempt.js";
import { seatName } from "./names.js";

/** @import {View} from "../transport/view.js" */

export class Sharing {
  /** @type {import("../transport/protocol.js").HostInfo | null} */
  #server = null;
  /** @type {Map<string, string>} */
  #pictures = new Map();
  #drawing = Promise.resolve();
  #problem = "";
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    void this.#update(async () => {
      this.#server = await call("info", {});
      // The laptop may have joined another network since.
      if (this.#server.local && this.#server.lan) await this.#openLan();
    });
  }

  /** @param {View} view */
  invitation(view) {
    const code = html`<p class="online-code">
      <span class="muted small">${t("online.code")}</span> <strong>${view.code}</strong>
    </p>`;
    return this.link(`/#/join/${view.code}`, t("online.invite_link"), code);
  }

  /**
   * @param {View} view
   * @param {string} secret
   */
  seatLink(view, secret) {
    return this.link(`/#/join/seat/${view.id}/${secret}`, t("online.seat_link"));
  }

  /** Where other devices reach the page; null while they can't. */
  get address() {
    const server = this.#server;
    return server && (server.local ? server.lan : (server.public_url ?? pageAddress()));
  }

  /** What has to be done or known before a link is of use. */
  obstacle() {
    const problem = this.#problem ? html`<p class="error" role="alert">${this.#problem}</p>` : nothing;
    if (!this.#server || this.address)
      return [this.#server?.lan ? html`<p class="muted small">${t("online.lan_only")}</p>` : nothing, problem];
    return html`<p>${t("online.lan_closed")}</p>
      <p class="muted">${t("online.lan_firewall")}</p>
      <button class="button primary" @click=${() => this.#update(() => this.#openLan())}>
        ${icon("people")} ${t("online.lan_open")}
      </button>
      ${problem}`;
  }

  /**
   * @param {string} path
   * @param {string} label
   * @param {unknown} [extra]
   */
  link(path, label, extra = nothing) {
    if (!this.address) return this.obstacle();
    const link = this.address + path;
    const picture = this.picture(link);
    return html`<div class="online-share">
        <div class="online-qr">${picture ? html`<img src=${picture} alt=${t("online.qr")} />` : nothing}</div>
        ${extra}
      </div>
      ${copyField(label, link)} ${this.obstacle()}`;
  }

  /** Empty until it has come. They are asked for one at a time. @param {string} link */
  picture(link) {
    if (!this.#pictures.has(link)) {
      this.#pictures.set(link, "");
      this.#drawing = this.#drawing.then(() =>
        this.#update(async () => this.#pictures.set(link, (await call("qr", { link })).text)),
      );
    }
    return this.#pictures.get(link);
  }

  async #openLan() {
    const { text: lan } = await call("invite", {});
    if (this.#server) this.#server.lan = lan;
  }

  /** @param {() => Promise<unknown>} work */
  async #update(work) {
    try {
      await work();
      this.#problem = "";
    } catch (error) {
      this.#problem = explain(error);
    }
    this.#redraw();
  }
}

/** @param {View} view */
export function showInvitation(view) {
  const sharing = new Sharing(() => dialog.redraw());
  const dialog = openDialog(
    () => t("online.invite_watchers"),
    () =>
      html`<p>${t("online.invite_watchers_help")}</p>
        ${sharing.invitation(view)}`,
  );
}

/**
 * After the host's computer has restarted Transmuta, friends are locked out until a new Invite.
 * @param {View} view
 */
export function showReopening(view) {
  const sharing = new Sharing(() => dialog.redraw());
  const dialog = openDialog(
    () => t("online.lan_reopen"),
    () =>
      html`<p>${t("online.lan_reopen_help")}</p>
        ${sharing.invitation(view)}`,
  );
  return dialog.closed;
}

/** @param {View} view */
export function showSeatLink(view) {
  let secret = "";
  /** @param {number} player */
  const choose = async (player) => {
    secret = await secretOf(view.id, player);
    dialog.redraw();
  };
  const whose = () =>
    html`<label class="field">
      <span>${t("online.whose_seat")}</span>
      <select @change=${(/** @type {any} */ event) => attempt(choose(Number(event.target.value)))}>
        ${view.mine.map((player) => html`<option value=${player}>${seatName(view.seats[player - 1])}</option>`)}
      </select>
    </label>`;
  const sharing = new Sharing(() => dialog.redraw());
  const dialog = openDialog(
    () => t("online.move_seat"),
    () =>
      html`<p>${t("online.move_seat_help")}</p>
        ${view.mine.length > 1 ? whose() : nothing} ${secret ? sharing.seatLink(view, secret) : nothing}`,
  );
  void attempt(choose(view.mine[0]));
}
