/** The countdown of the round under way. The server is asked what is left, since a page's clock may be wrong. */

import { html, nothing, render } from "../../base/html.js";
import { t } from "../../base/words.js";
import { roundClock, secondsUntil } from "../../online/countdown.js";
import { call } from "../../transport/app.js";

/** @import {TournamentNow} from "../../transport/protocol.js" */

const TRUSTED_MS = 30_000;

export class RoundTimer {
  element = Object.assign(document.createElement("div"), { className: "tournament-timer" });
  /** @type {number | null} */
  #ends = null;
  #asked = { about: "", edition: 0, at: 0 };

  /** @param {TournamentNow} now */
  async follow({ id, status, held, round, minutes, called, edition }) {
    const about = status === "playing" && !held && (minutes || called) ? `${round} ${called}` : "";
    const isRecent = edition === this.#asked.edition || Date.now() < this.#asked.at + TRUSTED_MS;
    if (about === this.#asked.about && isRecent) return;
    const seconds = about ? (await call("tournaments/time", { id })).seconds : null;
    this.#ends = seconds === null ? null : Date.now() + 1000 * seconds;
    this.#asked = { about, edition, at: Date.now() };
    this.draw();
  }

  /** A round's time stands still while its server is down. */
  doubt() {
    this.#asked = { ...this.#asked, edition: 0, at: 0 };
  }

  get isUp() {
    return this.#ends !== null && !secondsUntil(this.#ends);
  }

  draw() {
    const ends = this.#ends;
    const shown = ends === null ? nothing : this.isUp ? html`<b>${t("tournament.last_turns")}</b>` : roundClock(ends);
    render(shown, this.element);
  }
}
