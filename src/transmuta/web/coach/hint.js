/** The adviser's turn at a table: at every decision while guidance is on, and otherwise when asked for. */

import { call } from "../transport/app.js";
import { explain } from "../base/refusal.js";
import { icon } from "../base/icons.js";
import { loadStyle } from "../base/styles.js";
import { toast } from "../base/toast.js";
import { percent, t } from "../base/words.js";
import { mentionSlowEngine } from "../table/slow-engine.js";
import { html, nothing } from "../base/html.js";
import { asOne, nextGesture } from "./gestures.js";
import { isGuided, setGuided } from "./guidance.js";
import { marksOf, reasonsOf, remainderOf, stepsOf } from "./plan.js";

/** @import {Table} from "../table/table.js" */
/** @import {Lateness, View} from "../table/types.js" */
/** @import {Hint, Plan} from "../transport/protocol.js" */

/** By then a finger may be on its way to one of the other choices. */
const LATE_MS = 500;
const LANDED_MS = 1000;
/** A new table, or a move off the plan, is drawn before the search begins, which may take the same processor. */
const DRAWN_MS = 120;

/** @param {View} view */
const turnOf = ({ state }) => `${state.round} ${state.turn} ${state.phase}`;

export class Hints {
  #table;
  #noteAdvised;
  #stalls;
  #guided = false;
  #thinking = false;
  /** The turn in which the button was pressed. */
  #asked = "";
  /** Its sheet is to open as soon as there is a plan. */
  #opening = false;
  /**
   * The plan, and the game when it was given.
   * @type {{plan: Hint, length: number, position: string, turn: string, late: Lateness} | null}
   */
  #kept = null;
  /** What is left of it. @type {Plan | null} */
  #rest = null;
  /** @type {View | undefined} */
  #view;

  /** @param {Table} table @param {boolean} stalls @param {(player: number) => unknown} noteAdvised */
  constructor(table, stalls, noteAdvised) {
    this.#stalls = stalls;
    this.#table = table;
    this.#noteAdvised = noteAdvised;
  }

  /** @param {View} view */
  #isOffered(view) {
    return view.hints && view.status === "playing" && view.mine.length > 0;
  }

  /** @param {View} view */
  button(view) {
    if (!this.#isOffered(view)) return nothing;
    return html`<button
      class="button square"
      data-hint
      aria-label=${t("shell.hint")}
      title=${t("shell.hint")}
      aria-keyshortcuts="h"
      aria-busy=${this.#opening}
      aria-disabled=${this.#opening || !this.#table.guide}
      @click=${() => this.#table.guide && this.#press()}
    >
      ${icon("hint")}${this.#opening ? html`<progress aria-hidden="true"></progress>` : nothing}
    </button>`;
  }

  /** @param {View} view */
  toggle(view) {
    if (!this.#isOffered(view)) return nothing;
    const flip = () => {
      setGuided(view, !this.#guided);
      this.#asked = "";
      this.#again();
    };
    return html`<button class="guidance" role="switch" aria-checked=${this.#guided} @click=${flip}>
      ${t("table.guidance")}<i aria-hidden="true"></i>
    </button>`;
  }

  /** Shows what is left of the plan, or asks for a new one if the player has left it. @param {View} view the newest */
  follow(view, mayAsk = true) {
    const table = this.#table;
    this.#view = view;
    this.#guided = isGuided(view, this.#stalls);
    this.#rest = table.hinted = null;
    if (turnOf(view) !== this.#asked) [this.#asked, this.#opening] = ["", false];
    if (!view.guide || !(this.#guided || this.#asked)) return;
    const rest = (this.#rest = this.#remainder(view));
    if (!rest) {
      if (mayAsk) table.hinted = { choice: null, reason: "", marks: null };
      return void (mayAsk && this.#ask(view));
    }
    const { arrows, squares, pieces } = marksOf(rest);
    const reason = this.#asked && reasonsOf(rest, view)[0];
    table.hinted = {
      choice: nextGesture(rest, view, view.guide),
      reason: reason ? `${t("coach.beside.alternative")} ${reason}` : "",
      marks: { arrows, squares, pieces },
      late: this.#kept?.length === view.length ? this.#kept?.late : null,
    };
    // Guidance starts by itself, so whoever turns it off in the first round has played alone.
    const { player } = view.guide;
    if (!view.seats[player - 1].advised && (this.#asked || view.state.round > 1)) this.#noteAdvised(player);
  }

  /** @param {View} view */
  #remainder(view) {
    const kept = this.#kept;
    if (!kept || kept.turn !== turnOf(view) || (view.length ?? 0) < kept.length) return null;
    // After an undo, the game may have come as far again by another way.
    if (view.length === kept.length && view.position !== kept.position) return null;
    const played = (view.log ?? []).filter(({ n }) => n > kept.length).map(({ action }) => action);
    const rest = remainderOf(kept.plan, played);
    return rest?.actions.length ? rest : null;
  }

  #again(mayAsk = true) {
    if (!this.#view || !this.#table.root.isConnected) return;
    this.follow(this.#view, mayAsk);
    if (this.#opening && this.#rest && this.#table.guide) this.#open(this.#rest);
    this.#opening &&= mayAsk && !this.#rest;
    this.#table.refresh();
  }

  #press() {
    if (!this.#view) return;
    [this.#asked, this.#opening] = [turnOf(this.#view), true];
    this.#table.turn.hold();
    this.#again();
  }

  /** @param {View} view */
  async #ask(view) {
    if (this.#thinking) return;
    this.#thinking = true;
    void mentionSlowEngine("hint");
    const began = performance.now();
    if (!this.#table.board || this.#kept?.turn === turnOf(view))
      await new Promise((resolve) => setTimeout(resolve, DRAWN_MS));
    if (this.#view?.position !== view.position) {
      this.#thinking = false;
      return this.#again();
    }
    const wanted = { id: view.id ?? "", position: view.position };
    const plan = await call("coach/hint", wanted, { unasked: !this.#opening }).catch((error) => {
      if (this.#opening && this.#view === view) toast(explain(error));
    });
    this.#thinking = false;
    const { length = 0, position } = view;
    const late = performance.now() - began > LATE_MS ? "just now" : null;
    if (plan) this.#kept = { plan, length, position, turn: turnOf(view), late };
    if (plan && late) setTimeout(() => this.#settle(plan), LANDED_MS);
    // After a failure, only news of the table leads to another try.
    this.#again(Boolean(plan) || this.#view !== view);
  }

  /** @param {Plan} plan one that came late */
  #settle(plan) {
    if (this.#kept?.plan !== plan) return;
    this.#kept.late = "a while ago";
    if (this.#rest) this.#again();
  }

  /** @param {Plan} plan */
  async #open(plan) {
    const table = this.#table;
    await loadStyle("coach/coach.css");
    if (this.#rest?.actions.join() !== plan.actions.join()) return;
    const reasons = reasonsOf(plan, table.view).join(" ");
    table.openSheet(t("shell.hint"), (close) => {
      const play = () => {
        close();
        void table.turn.choose(asOne(plan, plan.actions));
      };
      return html`<ol class="coach-steps">
          ${stepsOf(plan, table.view).map((step) => html`<li>${step}</li>`)}
        </ol>
        ${reasons ? html`<p class="coach-reason">${t("coach.beside.alternative")} ${reasons}</p>` : nothing}
        <p class="small muted">
          ${t("coach.chance", { chance: percent(plan.chance) })}
          ${this.#kept?.plan.held_off ? t("coach.held_off") : nothing}
        </p>
        <div class="row">
          <button class="button primary" autofocus @click=${play}>${t("coach.play_it")}</button>
          <button class="button" @click=${() => close()}>${t("coach.by_myself")}</button>
        </div>`;
    });
  }
}
