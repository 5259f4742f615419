/** The organiser's page: the entrants and their links, the rounds, and settling games. */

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
import { DAY } from "../../shell/pace-field.js";
import { askName } from "./name-dialog.js";
import { heading, rounds } from "./standings.js";

/** @import {Attendance, Place, TournamentGame, TournamentNow, Whose} from "../../transport/protocol.js" */
/** @import {RoundTimer} from "./round-timer.js" */

export class Organiser {
  #asking;
  #refresh;
  /** @type {Attendance} */
  #attendance = { opened: [], seated: [] };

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

  async takeAttendance() {
    this.#attendance = await call("tournaments/attendance", this.#asking);
  }

  /** @param {string} name */
  pathOf(name) {
    return `/#/tournament/${this.#asking.id}/entrant/${this.tokens.get(name)}`;
  }

  /** @param {TournamentNow} now @param {RoundTimer} countdown */
  page(now, countdown) {
    const { id, secret } = this.#asking;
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
      ${heading(now, buttons, countdown)} ${this.#nextStep(now, countdown)}
      <div class="tournament-columns">
        <section class="card stack">
          <div class="row tournament-head">
            <h2>${t("tournament.entrant_count", { count: now.standings.length })}</h2>
            ${
              now.status === "lobby" || (now.status === "playing" && now.format === "swiss" && now.round < now.rounds)
                ? html`<button class="button" @click=${() => this.#add(now)}>+ ${t("tournament.add")}</button>`
                : nothing
            }
          </div>
          <ul class="tournament-entrants">
            ${now.standings.toSorted((a, b) => a.name.localeCompare(b.name)).map((place) => this.#entrant(place, now))}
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

  /** @param {TournamentNow} now @param {RoundTimer} countdown */
  #nextStep(now, countdown) {
    if (now.status === "over") return nothing;
    const round = { ...this.#asking, round: now.round };
    /** @param {string} label @param {() => unknown} act */
    const button = (label, act, kind = "primary") =>
      html`<button class="button ${kind}" @click=${act}>${label}</button>`;
    const callTime = async () => {
      const [title, text] = [t("tournament.call_time"), t("tournament.on_time_rules")];
      if (await ask({ title, text, yes: title, danger: true }))
        await this.#change(call("tournaments/call-time", round));
    };
    const people = now.standings.filter(({ name, withdrawn }) => !withdrawn && this.tokens.has(name));
    const opened = people.filter(({ name }) => this.#attendance.opened.includes(name)).length;
    const going = now.games.filter(({ status }) => status === "playing").length;
    const [text, action] =
      now.status === "lobby"
        ? [
            t("tournament.before_start"),
            button(t("tournament.start"), () => this.#change(call("tournaments/start", this.#asking))),
          ]
        : now.held
          ? [
              t("tournament.held"),
              button(t("tournament.next", { round: now.round + 1 }), () =>
                this.#change(call("tournaments/next", round)),
              ),
            ]
          : [
              t("tournament.going", { count: going }),
              countdown.isUp || (now.clock ?? 0) >= DAY ? nothing : button(t("tournament.call_time"), callTime, ""),
            ];
    const hold = (/** @type {boolean} */ on) => this.#change(call("tournaments/hold", { ...this.#asking, on }));
    return html`<section class="card row tournament-own">
      <p>${text} <b>${people.length ? t("tournament.opened", { count: opened, of: people.length }) : nothing}</b></p>
      ${now.round < now.rounds ? checkbox(t("tournament.hold"), now.hold, hold) : nothing} ${action}
    </section>`;
  }

  /** @param {TournamentNow} now */
  async #add({ round }) {
    const help = round ? t("tournament.add_help", { round: round + 1 }) : "";
    const name = await askName(t("tournament.add"), help, "", (name) =>
      this.#take(call("tournaments/add", { ...this.#asking, name })),
    );
    await this.#refresh();
    if (name && this.tokens.has(name)) this.#showLinkOf(name);
  }

  /** @param {string} name */
  async #rename(name) {
    await askName(t("tournament.act.rename"), "", name, (to) =>
      this.#take(call("tournaments/rename", { ...this.#asking, name, to })),
    );
    await this.#refresh();
  }

  /** @param {string} name */
  #showLinkOf(name) {
    showLink(name, t("tournament.entrant_link_help", { name }), this.pathOf(name));
  }

  /** @param {string} name @param {TournamentNow} now */
  #whereabouts(name, { games }) {
    const { opened, seated } = this.#attendance;
    if (seated.includes(name)) return "seated";
    if (!opened.includes(name)) return "unopened";
    return games.some(({ names, status }) => status === "playing" && names.includes(name)) ? "away" : "opened";
  }

  /** @param {Place} place @param {TournamentNow} now */
  #entrant({ name, withdrawn }, now) {
    const old = this.tokens.get(name) ?? "";
    const link = () => this.#showLinkOf(name);
    const where = withdrawn ? "withdrawn" : old && this.#whereabouts(name, now);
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
        ${where ? html`<small data-where=${where}>${t(`tournament.where.${where}`)}</small>` : nothing}</span
      >
      <div class="row" role="group" aria-label=${entrantName(name)} ?hidden=${withdrawn}>
        ${
          old
            ? html`<button class="button" @click=${link}>${t("tournament.link")}</button
                ><button class="button quiet" @click=${replace}>${t("tournament.act.replace")}</button
                ><button class="button quiet" @click=${() => this.#rename(name)}>${t("tournament.act.rename")}</button>`
            : nothing
        }
        ${
          now.status !== "over"
            ? html`<button class="button quiet" @click=${withdraw}>${t("tournament.act.withdraw")}</button>`
            : nothing
        }
      </div>
    </li>`;
  }

  /** @param {TournamentGame} settled */
  async #settle(settled) {
    const { id: game, names } = settled;
    const unfinished = settled.status === "playing";
    const winner = await openDialog(
      settling(settled),
      ({ close }) =>
        html`<p>${t(unfinished ? "tournament.settle_help" : "tournament.correct_help")}</p>
          ${names.map(
            (name, seat) =>
              html`<button class="button" @click=${() => close(seat + 1)}>
                ${t("table.wins", { player: entrantName(name) })}
              </button>`,
          )}
          <button class="button" @click=${() => close(0)}>${t("tournament.game.stopped")}</button>`,
    ).closed;
    if (winner !== undefined)
      await this.#change(call("tournaments/settle", { ...this.#asking, game, winner, unfinished }));
  }

  /** @param {Promise<Whose>} request */
  async #take(request) {
    this.tokens = new Map(Object.entries((await request).tokens));
  }

  /** @param {Promise<Whose>} request */
  async #change(request) {
    const done = await attempt(this.#take(request));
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
