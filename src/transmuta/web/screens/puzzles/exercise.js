/** One turn on the table, played and then judged against an answer. */

import { marksOf, reasonsOf, replyText, stepsOf } from "../../coach/plan.js";
import { attempt } from "../../base/attempt.js";
import { html, nothing } from "../../base/html.js";
import { sound } from "../../base/sounds.js";
import { percent, t } from "../../base/words.js";
import { mountTable } from "../../table/table.js";
import { call } from "../../transport/app.js";
import { withStates } from "../../transport/changes.js";

/** @import {Table} from "../../table/table.js" */
/** @import {TurnView, Verdict} from "../../transport/protocol.js" */

/**
 * @typedef {object} Task
 * @property {any} rules
 * @property {string} position
 * @property {number[]} [idle]
 * @property {string[]} answer
 * @property {string} back
 * @property {() => string} title
 * @property {() => string} idea
 * @property {() => unknown} onward the button that leaves it, once it is done
 * @property {string} [id] a puzzle's
 * @property {string[]} other the turn that the answer is compared with
 * @property {"next" | "played" | "other"} beside what that turn is
 * @property {() => string} [moral] told once it is done
 * @property {() => void} [onSolved]
 * @property {() => Promise<boolean>} [mayReveal]
 * @property {() => void} [onRevealed]
 * @property {() => string} [praise]
 */

export class Exercise {
  /** @type {"playing" | "judging" | "wrong" | "solved" | "revealed"} */
  #stage = "playing";
  /** @type {string[][]} */
  #gestures = [];
  /** @type {Verdict | null} */
  #verdict = null;
  #table = /** @type {Table} */ (/** @type {unknown} */ (null));
  /** The share of the verdict's work that is done. */
  #judged = 0;
  #task;
  #start;

  /** @param {Task} task @param {TurnView} start */
  constructor(task, start) {
    this.#task = task;
    this.#start = start;
  }

  /** @param {HTMLElement} root @param {Task} task @returns {Promise<() => void>} the cleanup */
  static async mount(root, task) {
    const exercise = new Exercise(
      task,
      await call("turns/play", { rules: task.rules, position: task.position, gestures: [] }),
    );
    const table = (exercise.#table = await mountTable(root, {
      play: (actions) => exercise.#play([...exercise.#gestures, actions]),
      undo: () => exercise.#play(exercise.#gestures.slice(0, -1)),
      autoEnd: false,
      back: task.back,
      title: task.title,
      goal: () => `${t("puzzle.task")} ${task.idea()}`,
      status: () => (exercise.#stage === "playing" ? null : [t(`puzzle.stage.${exercise.#stage}`), ""]),
      statusPlayer: exercise.#start.mine[0],
      banner: () => exercise.#explanation(),
      tools: () => exercise.#buttons(),
    }));
    root.classList.add("exercise");
    await exercise.#restart("playing");
    return () => table.destroy();
  }

  /** @param {TurnView} turn */
  #viewOf(turn) {
    const seats = turn.state.seats.map(({ player }) => ({
      player,
      name: "",
      kind: /** @type {const} */ ("human"),
      bot: null,
    }));
    const playing = this.#stage === "playing";
    return {
      ...turn,
      seats,
      mine: playing ? turn.mine : [],
      guide: playing ? turn.guide : null,
      can_undo: this.#gestures.length > 0,
      length: this.#gestures.length,
    };
  }

  /** @param {"playing" | "solved" | "revealed"} stage */
  #restart(stage) {
    [this.#stage, this.#gestures] = [stage, []];
    this.#table.guestMarks = stage !== "playing" && this.#verdict ? marksOf(this.#shown(this.#verdict)) : null;
    return this.#table.show(this.#viewOf(this.#start), { jump: true });
  }

  /** @param {Verdict} verdict */
  #shown({ tried, answer }) {
    return this.#stage === "solved" ? tried : answer;
  }

  /** @param {string[][]} gestures */
  async #play(gestures) {
    const { rules, position } = this.#task;
    const turn = await call("turns/play", { rules, position, gestures });
    const undone = gestures.length < this.#gestures.length;
    this.#gestures = gestures;
    if (!turn.guide) this.#stage = "judging";
    await this.#table.show({
      ...this.#viewOf(turn),
      undone,
      entries: undone ? [] : withStates(this.#table.view.state, turn.frames),
    });
    if (!turn.guide) void this.#judge(gestures, false);
  }

  /** @param {string[][]} gestures @param {boolean} revealing */
  async #judge(gestures, revealing) {
    const { rules, position, idle, answer, other, id: puzzle, onSolved, onRevealed } = this.#task;
    this.#stage = "judging";
    /** @param {number} share */
    const onProgress = (share) => {
      this.#judged = share;
      this.#table.refresh();
    };
    onProgress(0);
    const asking = call("turns/judge", { rules, position, idle, gestures, answer, other, puzzle }, { onProgress });
    if (!(await attempt(asking))) return this.#restart("playing");
    this.#verdict = await asking;
    if (!this.#table.root.isConnected) return;
    sound(this.#verdict.good ? "turn" : "refused");
    if (this.#verdict.good) {
      (revealing ? onRevealed : onSolved)?.();
      return this.#restart(revealing ? "revealed" : "solved");
    }
    this.#stage = "wrong";
    const { reply } = this.#verdict;
    this.#table.mark(reply && marksOf(reply, "bad"));
  }

  async #reveal() {
    const { mayReveal, answer } = this.#task;
    if (!mayReveal || (await mayReveal())) await this.#judge([answer], true);
  }

  #explanation() {
    const [verdict, stage, { beside, moral, praise }, { view }] = [this.#verdict, this.#stage, this.#task, this.#table];
    if (stage === "playing") return nothing;
    if (stage === "judging" || !verdict)
      return html`<div class="exercise-told" role="status">
        <progress .value=${this.#judged} aria-label=${t("puzzle.stage.judging")}></progress>
      </div>`;
    const chances = { tried: percent(verdict.tried.chance), best: percent(verdict.answer.chance) };
    if (stage === "wrong") {
      const reply = verdict.reply && view.state.phase === "roll" ? replyText(verdict.reply, view) : "";
      return html`<div class="exercise-told" role="status">
        <p>${t("puzzle.falls_short", chances)}</p>
        <p class="muted">${reply}</p>
      </div>`;
    }
    const plan = this.#shown(verdict);
    const lead = verdict.other && { best: percent(plan.chance), tried: percent(verdict.other.chance) };
    return html`<div class="exercise-told" role="status">
      <p>${stepsOf(plan, view).join(" ")} <span class="muted">${moral?.()}</span></p>
      <p class="coach-reason">
        ${
          lead && lead.best !== lead.tried
            ? [t(`coach.beside.${beside}`), ...reasonsOf(plan, view), t("puzzle.chances", lead)].join(" ")
            : t("coach.chance", { chance: percent(plan.chance) })
        }
      </p>
      ${stage === "solved" && praise?.() ? html`<p class="coach-reason">${praise()}</p>` : nothing}
    </div>`;
  }

  #buttons() {
    const stage = this.#stage;
    if (stage === "playing" || stage === "judging") return nothing;
    const again = html`<button
      class="button ${stage === "wrong" ? "primary" : ""}"
      @click=${() => this.#restart("playing")}
    >
      ${t("coach.retry")}
    </button>`;
    const reveal = html`<button class="button" @click=${() => this.#reveal()}>${t("puzzle.reveal")}</button>`;
    return stage === "wrong" ? [reveal, again] : [again, this.#task.onward()];
  }
}
