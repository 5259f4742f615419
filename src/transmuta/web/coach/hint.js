/** The Hint button: the best turn on the board, with its reason. It stays there while it is followed. */

import { call } from "../transport/app.js";
import { explain } from "../base/refusal.js";
import { icon } from "../base/icons.js";
import { loadStyle } from "../base/styles.js";
import { toast } from "../base/toast.js";
import { percent, t } from "../base/words.js";
import { gesture } from "../table/choices.js";
import { mentionSlowEngine } from "../table/slow-engine.js";
import { html, nothing } from "../base/html.js";
import { marksOf, reasonOf, remainderOf, stepsOf } from "./plan.js";

/** @import {Table} from "../table/table.js" */
/** @import {View} from "../table/types.js" */
/** @import {Hint} from "../transport/protocol.js" */

/** @param {View} view */
const turnOf = ({ state }) => `${state.round} ${state.turn} ${state.phase}`;

/** @param {Hint} hint @param {string[]} actions */
function choiceOf(hint, actions) {
  const lethal =
    hint.events.some(({ type }) => type === "turned_lethal") && actions.some((action) => action.startsWith("deposit"));
  return { ...gesture("hint", actions), lethal };
}

export class Hints {
  #table;
  #thinking = false;
  /**
   * The hint on the board, and the game when it was given.
   * @type {{hint: Hint, length: number, turn: string} | null}
   */
  #kept = null;
  /** @type {View | undefined} */
  #view;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {View} view */
  button(view) {
    if (!view.hints || view.status !== "playing" || !view.mine.length) return nothing;
    return html`<button
      class="button square"
      data-hint
      aria-label=${t("shell.hint")}
      title=${t("shell.hint")}
      aria-keyshortcuts="h"
      aria-busy=${this.#thinking}
      aria-disabled=${this.#thinking || !this.#table.guide}
      @click=${() => this.#table.guide && this.#ask(true)}
    >
      ${icon("hint")}${this.#thinking ? html`<progress aria-hidden="true"></progress>` : nothing}
    </button>`;
  }

  /** Shows what is left of the hint, or a new one if the player has left it. @param {View} view the newest */
  follow(view) {
    this.#view = view;
    const kept = this.#kept;
    if (!kept) return;
    this.#table.guestMarks = this.#table.hinted = null;
    if (!view.guide || turnOf(view) !== kept.turn) {
      this.#kept = null;
      return;
    }
    const played = (view.log ?? []).filter(({ n }) => n > kept.length).map(({ action }) => action);
    const rest = (view.length ?? 0) < kept.length ? null : remainderOf(kept.hint, played);
    if (!rest?.actions.length) return void this.#ask(false);
    const next = rest.actions.findIndex((action, at) => at > 0 && !/^(take|deposit) /.test(action));
    const actions = rest.actions.slice(0, next < 0 ? undefined : next);
    const { arrows, squares, pieces } = marksOf(rest);
    this.#table.guestMarks = { arrows, squares, pieces };
    this.#table.hinted = {
      choice: { ...choiceOf(kept.hint, actions), told: stepsOf({ ...rest, actions }, view).join(" ") },
      reason: reasonOf(kept.hint, view),
    };
  }

  /** @param {boolean} asked by the button */
  async #ask(asked) {
    const [table, view] = [this.#table, this.#view];
    if (this.#thinking || !view) return;
    this.#thinking = true;
    if (asked) {
      table.turn.hold();
      void mentionSlowEngine("hint");
    }
    const [hint] = await Promise.all([call("coach/hint", { id: view.id ?? "" }), loadStyle("coach/coach.css")]).catch(
      (error) => {
        if (asked) toast(explain(error));
        this.#kept = null;
        return [];
      },
    );
    this.#thinking = false;
    const now = this.#view ?? view;
    if (hint && now.position === view.position) this.#kept = { hint, length: view.length ?? 0, turn: turnOf(view) };
    if (!table.root.isConnected) return;
    this.follow(now);
    if (asked && hint && this.#kept?.hint === hint) this.#open(hint);
    table.refresh();
  }

  /** @param {Hint} hint */
  #open(hint) {
    const table = this.#table;
    table.openSheet(t("shell.hint"), (close) => {
      const play = () => {
        close();
        void table.turn.choose(choiceOf(hint, hint.actions));
      };
      return html`<p class="coach-reason">${reasonOf(hint, table.view)}</p>
        <ol class="coach-steps">
          ${stepsOf(hint, table.view).map((step) => html`<li>${step}</li>`)}
        </ol>
        <p class="small muted">${t("coach.chance", { chance: percent(hint.chance) })}</p>
        <div class="row">
          <button class="button primary" autofocus @click=${play}>${t("coach.play_it")}</button>
          <button class="button" @click=${() => close()}>${t("coach.by_myself")}</button>
        </div>`;
    });
  }
}
