/** The one thing over the board that can least wait: a lost connection, a proposal, a stand-in. */

import { canCover, isPlaying, voters } from "../../online/company.js";
import { seatName, shortName } from "../../online/names.js";
import { myTurns } from "../../online/turns.js";
import { attempt } from "../../base/attempt.js";
import { openDialog } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { go } from "../../base/address.js";
import { nudge } from "../../shell/share.js";
import { listOf, t } from "../../base/words.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { isSeatUnstored, keep, known } from "../../kept/seats.js";
import { reconnecting } from "../../online/follow.js";
import { nextGame } from "./tournament.js";

/** @import {Connection} from "../../transport/connection.js" */
/** @import {View} from "../../transport/view.js" */
/** @import {Missed} from "./catch-up.js" */
/** @typedef {[string, () => unknown]} Button */

const sharing = () => import("../../online/invitations.js");
/** A server that restarts is back within this. */
const UNNOTICED_MS = 2000;
/** Safari clears a site's data after a week without a visit. */
const FORGETFUL = navigator.vendor === "Apple Computer, Inc.";

/** @param {string} text @param {...Button} buttons */
function notice(text, ...buttons) {
  return html`<div class="online-notice">
    <span>${text}</span>
    <div class="row">
      ${buttons.map(
        ([label, act]) =>
          html`<button class="button" @click=${() => attempt(Promise.resolve(act()))}>${label}</button>`,
      )}
    </div>
  </div>`;
}

export class Notices {
  #connection;
  #missed;
  #redraw;
  /** @type {Set<string>} */
  #dismissed = new Set();
  #lanClosed = false;
  /** @type {View | undefined} */
  #lanChecked;

  /** @param {Connection} connection @param {Missed} missed @param {() => void} redraw */
  constructor(connection, missed, redraw) {
    this.#missed = missed;
    this.#connection = connection;
    this.#redraw = redraw;
  }

  /** @param {View} view */
  template(view) {
    const { status, since, trouble } = this.#connection;
    if (status !== "online")
      return trouble || Date.now() - since > UNNOTICED_MS ? reconnecting(this.#connection) : nothing;
    if (this.#missed.replaying)
      return notice(t("online.catching_up"), [t("online.catch_up_skip"), () => this.#missed.skip()]);
    const playing = () =>
      this.#proposal(view) ??
      this.#standIn(view) ??
      this.#refusal(view) ??
      this.#timeUp(view) ??
      this.#fault(view) ??
      this.#lan(view) ??
      this.#absent(view) ??
      this.#seat(view) ??
      this.#elsewhere(view) ??
      this.#nudge(view);
    return (view.status === "playing" ? playing() : this.#ended(view)) ?? nothing;
  }

  /** A notice that can be put away. @param {string} key @param {string} text @param {...Button} buttons */
  #once(key, text, ...buttons) {
    const dismiss = () => (this.#dismissed.add(key), this.#redraw());
    return this.#dismissed.has(key) ? null : notice(text, ...buttons, [t("site.understood"), dismiss]);
  }

  /** @param {View} view */
  #proposal(view) {
    const willing = view.seats.filter((seat) => seat.wants_stop);
    const answer = (/** @type {boolean} */ agree) => () => this.#connection.command("stop", { agree });
    const mine = voters(view).filter((seat) => view.mine.includes(seat.player));
    if (!willing.length || !mine.length) return null;
    const proposer = willing.find((seat) => seat.player === view.proposal?.by) ?? willing[0];
    if (mine.every((seat) => seat.wants_stop)) {
      const names = listOf(
        voters(view)
          .filter((seat) => !seat.wants_stop)
          .map(shortName),
      );
      return (
        this.#standIn(view) ??
        this.#absent(view, true) ??
        notice(t(view.mine.includes(proposer?.player ?? 0) ? "online.stop_waiting" : "online.stop_agreed", { names }), [
          t("online.stop_withdraw"),
          answer(false),
        ])
      );
    }
    return notice(
      t("online.stop_asked", { names: listOf(willing.map(shortName)), count: willing.length }),
      [t("online.stop_agree"), answer(true)],
      [t("online.stop_refuse"), answer(false)],
    );
  }

  /** Told to everyone else, until the next round is over. @param {View} view */
  #refusal({ proposal, mine, seats, state }) {
    const { by, ended_by: ender, round = 0, version } = proposal ?? {};
    if (!ender || !mine.length || mine.includes(ender) || state.round > round + 1) return null;
    const name = shortName(seats[ender - 1]);
    return this.#once(`stop ${version}`, t(ender === by ? "online.stop_withdrawn" : "online.stop_refused", { name }));
  }

  /** @param {View} view */
  #standIn(view) {
    const covered = view.mine.some((player) => view.seats[player - 1].covered && !view.state.seats[player - 1].out);
    if (!covered) return null;
    return notice(t(view.waiting ? "online.waits_for_you" : "online.covered"), [
      t("online.back"),
      () => this.#connection.command("back"),
    ]);
  }

  /** @param {View} view */
  #timeUp({ last_round: round }) {
    return round === null ? null : this.#once("time", t("tournament.time_up", { round }));
  }

  /** @param {View} view */
  #fault({ bot_fault: fault }) {
    if (!fault) return null;
    const show = () =>
      openDialog(t("online.bot_failed"), () => html`<pre class="online-fault" tabindex="0">${fault}</pre>`, "wide");
    return this.#once(fault, t("online.bot_failed"), [t("online.see_why"), show]);
  }

  /** Friends are away because the laptop's server is closed to the network. @param {View} view */
  #lan(view) {
    const check = async () => {
      const server = await call("info", {}).catch(() => null);
      this.#lanClosed = server !== null && server.local && !server.lan;
      this.#redraw();
    };
    if (view.online && view !== this.#lanChecked && (view.fresh || !this.#lanChecked)) {
      this.#lanChecked = view;
      void check();
    }
    if (!this.#lanClosed || !view.seats.some((seat) => seat.kind === "human" && !seat.connected && !seat.program))
      return null;
    return this.#once("lan", t("online.lan_off"), [
      t("online.lan_reopen"),
      async () => (await sharing()).showReopening(view).then(check),
    ]);
  }

  /** @param {View} view @param {boolean} [onlyToCover] */
  #absent(view, onlyToCover = false) {
    const awaited = view.seats[(view.state.to_act ?? 1) - 1];
    const name = shortName(awaited);
    if (canCover(view, awaited)) {
      return notice(t("online.waiting_for_absent", { name }), [
        t("online.cover"),
        () => this.#connection.command("cover", { target: awaited.player }),
      ]);
    }
    if (onlyToCover) return null;
    if (view.waiting) return notice(t("online.game_waits"));
    const inGrace =
      awaited.grace !== null && !awaited.program && view.mine.some((player) => isPlaying(view, view.seats[player - 1]));
    if (!inGrace) return null;
    const ends = view.heard + 1000 * (awaited.grace ?? 0);
    if (view.clock?.player === awaited.player && view.clock.ends < ends)
      return notice(t("online.left_on_the_clock", { name }));
    // In whole minutes, since a screen reader says each change.
    const minutes = Math.max(1, Math.ceil((ends - Date.now()) / 60_000));
    return notice(t("online.in_grace", { name, count: minutes }));
  }

  /** Why this browser has no seat, or might lose the one that it has. @param {View} view */
  #seat(view) {
    if (IN_BROWSER) return null;
    if (!view.mine.length) {
      if (!view.online) return null;
      const why =
        known(view.id).tokens.length && !view.host
          ? "seat_lost"
          : view.tournament
            ? "tournament"
            : known(view.id).guest
              ? "full"
              : "no_seat";
      return this.#once("watching", t(`online.watching.${why}`));
    }
    const risk = isSeatUnstored(view.id)
      ? "unstored"
      : view.online && FORGETFUL && view.clock?.slow && !view.tournament
        ? "forgetful"
        : null;
    return (
      risk &&
      this.#once(risk, t(`online.seat_risk.${risk}`), [
        t("online.get_seat_link"),
        async () => (await sharing()).showSeatLink(view),
      ])
    );
  }

  /** @param {View} view */
  #elsewhere(view) {
    const other = myTurns().find((id) => id !== view.id);
    if (!other || (view.guide && view.online)) return null;
    return this.#once(other, t("online.turn_elsewhere"), [t("online.rematch_join"), () => go(`/game/${other}`)]);
  }

  /** @param {View} view */
  #nudge(view) {
    const awaited = view.seats[(view.state.to_act ?? 1) - 1];
    if (
      !view.clock?.slow ||
      !view.mine.length ||
      view.mine.includes(awaited.player) ||
      awaited.kind !== "human" ||
      awaited.connected
    )
      return null;
    const name = shortName(awaited);
    return notice(t("online.not_here_now", { name }), [
      t("online.nudge"),
      () => nudge(t("online.nudge"), `/game/${view.id}`, t("online.nudge_text", { name: seatName(awaited) })),
    ]);
  }

  /** @param {View} view */
  #ended(view) {
    const { rematch } = view;
    const join = async () => {
      if (view.mine.length) await this.#connection.rematch();
      else if (rematch) keep(rematch, { guest: true });
      go(`/lobby/${rematch}`);
    };
    if (rematch && view.online) return notice(t("online.rematch_offered"), [t("online.rematch_join"), join]);
    const next = nextGame(view);
    if (next) return notice(t("tournament.next_ready"), [t("tournament.play", next), () => go(`/game/${next.id}`)]);
    return view.too_long ? notice(t("online.too_long")) : this.#elsewhere(view);
  }
}
