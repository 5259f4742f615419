/** The organiser's page: links, starting, withdrawing and settling. */

import { attempt } from "../../base/attempt.js";
import { ask, openDialog } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { entrantName, t } from "../../base/words.js";
import { go } from "../../base/address.js";
import { deleteTournament } from "../../online/erasing.js";
import { expiry } from "../../online/expiry.js";
import { checkbox } from "../../table/sheets/menu.js";
import { Sharing } from "../../online/invitations.js";
import { call } from "../../transport/app.js";
import { heading, rounds } from "./standings.js";

/** @import {Place, TournamentGame, TournamentNow, Whose} from "../../transport/protocol.js" */

export class Organiser {
  #asking;
  #refresh;

  /**
   * @param {string} id
   * @param {string} secret
   * @param {Whose} whose
   * @param {Sharing} sharing
   * @param {() => Promise<void>} refresh
   */
  constructor(id, secret, { tokens }, sharing, refresh) {
    this.#asking = { id, secret };
    this.#refresh = refresh;
    this.tokens = new Map(Object.entries(tokens));
    this.sharing = sharing;
  }

  /** Another of the organiser's devices may have replaced some. */
  async renewLinks() {
    const before = this.tokens;
    const { tokens } = await call("tournaments/whose", this.#asking);
    if (this.tokens === before) this.tokens = new Map(Object.entries(tokens));
  }

  /** @param {string} name */
  pathOf(name) {
    return `/#/tournament/${this.#asking.id}/entrant/${this.tokens.get(name)}`;
  }

  /** @param {TournamentNow} now */
  page(now) {
    const { id, secret } = this.#asking;
    const start = () => this.#change(call("tournaments/start", this.#asking));
    const ownLink = () =>
      showLink(
        t("tournament.organiser_link"),
        t("tournament.organiser_link_help"),
        `/#/tournament/${id}/organiser/${secret}`,
      );
    const buttons = html`<a class="button" href="#/tournament/${id}/sheet">${icon("print")}${t("tournament.sheet")}</a>
      <button class="button" @click=${ownLink}>${t("tournament.organiser_link")}</button>
      <a class="button" href="#/tournament/${id}">${icon("trophy")}${t("ending.standings")}</a>`;
    const settle = (/** @type {TournamentGame} */ game) =>
      html`<button class="button ${game.status === "playing" ? "" : "quiet"}" @click=${() => this.#settle(game)}>
        ${settling(game)}
      </button>`;
    return html`<div class="page stack tournament">
      ${heading(now, buttons)}
      ${
        now.status === "lobby"
          ? html`<section class="card row tournament-own">
              <p>${t("tournament.before_start")}</p>
              <button class="button primary" @click=${start}>${t("tournament.start")}</button>
            </section>`
          : nothing
      }
      <div class="tournament-columns">
        <section class="card stack">
          <h2>${t("tournament.entrant_count", { count: now.standings.length })}</h2>
          <ul class="tournament-entrants">
            ${now.standings
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((place) => this.#entrant(place, now.status !== "over"))}
          </ul>
        </section>
        <div class="stack">
          ${rounds(now, settle)}
          <section class="card stack">
            ${checkbox(t("online.tournament_chat"), now.chat, (on) =>
              this.#change(call("tournaments/chat", { id, secret, on })),
            )}
            <p class="muted small">${t("online.tournament_public")}</p>
            ${expiry(now.expires, "tournament")}
            <button class="button" @click=${async () => (await deleteTournament(id)) && go("/")}>
              ${icon("trash")}${t("online.delete_tournament")}
            </button>
          </section>
        </div>
      </div>
    </div>`;
  }

  /** @param {Place} place @param {boolean} running */
  #entrant({ name, withdrawn }, running) {
    const old = this.tokens.get(name) ?? "";
    const link = () => showLink(name, t("tournament.entrant_link_help", { name }), this.pathOf(name));
    /** @param {string} kind */
    const sure = (kind) =>
      ask({
        title: t(`tournament.act.${kind}`),
        text: t(`tournament.sure.${kind}`, { name: entrantName(name) }),
        yes: t(`tournament.act.${kind}`),
        danger: true,
      });
    const replace = async () =>
      (await sure("replace")) &&
      (await this.#change(call("tournaments/link", { ...this.#asking, name, old }))) &&
      link();
    const withdraw = async () =>
      (await sure("withdraw")) && this.#change(call("tournaments/withdraw", { ...this.#asking, name }));
    return html`<li>
      <span
        ><bdi>${entrantName(name)}</bdi>
        ${withdrawn ? html`<small class="muted">${t("tournament.column.withdrawn")}</small>` : nothing}</span
      >
      <div class="row" role="group" aria-label=${entrantName(name)} ?hidden=${withdrawn}>
        ${
          old
            ? html`<button class="button" @click=${link}>${t("tournament.link")}</button
                ><button class="button quiet" @click=${replace}>${t("tournament.act.replace")}</button>`
            : nothing
        }
        ${
          running
            ? html`<button class="button quiet" @click=${withdraw}>${t("tournament.act.withdraw")}</button>`
            : nothing
        }
      </div>
    </li>`;
  }

  /** @param {TournamentGame} settled */
  async #settle(settled) {
    const { id: game, names } = settled;
    const winner = await openDialog(
      settling(settled),
      ({ close }) =>
        html`<p>${t(settled.status === "playing" ? "tournament.settle_help" : "tournament.correct_help")}</p>
          ${names.map(
            (name, seat) =>
              html`<button class="button" @click=${() => close(seat + 1)}>
                ${t("table.wins", { player: entrantName(name) })}
              </button>`,
          )}
          <button class="button" @click=${() => close(0)}>${t("tournament.game.stopped")}</button>`,
    ).closed;
    if (winner !== undefined) await this.#change(call("tournaments/settle", { ...this.#asking, game, winner }));
  }

  /** @param {Promise<Whose>} request */
  async #change(request) {
    const done = await attempt(request.then(({ tokens }) => (this.tokens = new Map(Object.entries(tokens)))));
    await this.#refresh();
    return done;
  }
}

/** @param {TournamentGame} game */
function settling({ status }) {
  return t(status === "playing" ? "tournament.settle" : "tournament.correct");
}

/** @param {string} title @param {string} help @param {string} path */
function showLink(title, help, path) {
  const sharing = new Sharing(() => dialog.redraw());
  const dialog = openDialog(
    title,
    () =>
      html`<p>${help}</p>
        ${sharing.link(path, title)}`,
  );
}
