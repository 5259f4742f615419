/** One lesson on the real table: the server plays it, and this tells the learner what to do. */

import { createTable } from "../../transport/tables.js";
import { call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { icon } from "../../base/icons.js";
import { go, setTitle } from "../../base/address.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { toast } from "../../base/toast.js";
import { t } from "../../base/words.js";
import { gesture } from "../../table/choices.js";
import { withStates } from "../../transport/changes.js";
import { mountTable } from "../../table/table.js";
import { html, nothing } from "../../base/html.js";
import { noteFinished } from "./course.js";
import { Pointer } from "./pointer.js";

/** @import {LessonView, ListedLesson as Listed, NewTable, StepView as Step} from "../../transport/protocol.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {View} from "../../table/types.js" */

/** @type {NewTable} */
const FIRST_GAME = { rules: "ascent", seats: [{ kind: "human" }, { kind: "bot", bot: "easy" }] };

/**
 * @param {HTMLElement} root
 * @param {string} name
 * @param {Listed[]} lessons
 */
export async function playLesson(root, name, lessons) {
  const lesson = new Lesson(root, name, lessons);
  await lesson.start();
  return () => lesson.destroy();
}

class Lesson {
  table = /** @type {Table} */ (/** @type {unknown} */ (null));
  #view = /** @type {LessonView} */ (/** @type {unknown} */ (null));
  /** The step on show, which waits until the learner has seen what led to it. */
  #told = /** @type {Step | null} */ (null);
  #gestures = /** @type {string[][]} */ ([]);
  #pointer = /** @type {Pointer | null} */ (null);
  #sending = false;
  #firstGame = /** @type {Promise<void> | null} */ (null);
  #root;
  #name;
  #lessons;

  /**
   * @param {HTMLElement} root
   * @param {string} name
   * @param {Listed[]} lessons
   */
  constructor(root, name, lessons) {
    this.#root = root;
    this.#name = name;
    this.#lessons = lessons;
  }

  async start() {
    const title = () => t(`lesson.title.${this.#name}`);
    [this.#view, this.table] = await Promise.all([
      this.#ask([]),
      mountTable(this.#root, {
        play: (actions) => this.#play(actions),
        allow: (actions) => this.#verdict(actions),
        autoEnd: false,
        scripted: true,
        scenes: true,
        back: "#/tutorial",
        title,
        banner: () => this.#banner(),
        tools: () => this.#showMe(),
        menu: (_, close) => this.#restart(close),
      }),
    ]);
    this.#root.classList.add("lesson");
    this.#pointer = new Pointer(this.table);
    setTitle(this.#root, title());
    redrawOnLanguage(this.#root, () => {
      setTitle(this.#root, title());
      void this.#show({ entries: [], fresh: true });
    });
    await this.#show();
  }

  destroy() {
    this.#pointer?.destroy();
    this.table.destroy();
  }

  /** @param {{squares?: string[], pieces?: string[]}} marks */
  #mark(marks) {
    this.table.mark({ squares: marks.squares ?? [], pieces: marks.pieces ?? [] });
    this.#pointer?.pointAt(marks.squares?.[0] ?? marks.pieces?.[0]);
  }

  /** @param {string[][]} gestures */
  #ask(gestures) {
    return call("lessons/play", { lesson: this.#name, gestures });
  }

  /** @param {Partial<View>} [changes] */
  #show(changes) {
    const seats = this.#view.state.seats.map(({ player }) => ({
      player,
      kind: /** @type {const} */ ("human"),
      bot: null,
      name: t(`lesson.seat.${player}`),
    }));
    return this.table.show({ ...this.#view, seats, ...changes });
  }

  /** @param {string[]} actions */
  async #play(actions) {
    if (this.#sending) return;
    this.#sending = true;
    const before = this.#view.state;
    this.#mark({});
    try {
      this.#view = await this.#ask([...this.#gestures, actions]);
      this.#gestures.push(actions);
    } catch (error) {
      this.#mark(this.#view.step);
      throw error;
    } finally {
      this.#sending = false;
    }
    if (this.#view.step.done) noteFinished(this.#name);
    await this.#show({ entries: withStates(before, this.#view.frames) });
  }

  /** @param {string[]} actions */
  #verdict(actions) {
    const { step } = this.#view;
    if (!step.solution.length) return t("lesson.read_first");
    const fits = new RegExp(`^(?:${step.accepts})$`).test(actions.join("; "));
    return fits || t("lesson.not_yet", { task: this.#task(step) });
  }

  /** @param {Step} step */
  #task(step) {
    const tap = t(matchMedia("(pointer: coarse)").matches ? "lesson.tap" : "lesson.click");
    return step.solution.length
      ? t(`lesson.task.${this.#name}.${step.name}`, { ...this.#view.rules, tap, end: t("table.end_turn") })
      : "";
  }

  /** @param {Step} step */
  #note(step) {
    return t(`lesson.say.${this.#name}.${step.name}`, this.#view.rules);
  }

  /** @param {Step} step */
  #begin(step) {
    this.#mark(step);
    this.table.announce(`${this.#note(step)} ${this.#task(step)}`);
    if (document.querySelector("dialog[open]")) return;
    const focus = this.#root.querySelector(step.solution.length ? ".table-board" : ".lesson-on");
    /** @type {HTMLElement | null} */ (focus)?.focus({ preventScroll: true });
  }

  #banner() {
    const { step: newest } = this.#view;
    if (this.#told !== newest && !this.table.playback.playing) {
      this.#told = newest;
      // This runs in the middle of a redraw.
      queueMicrotask(() => this.#begin(newest));
    }
    const step = this.#told ?? newest;
    const progress = t("lesson.progress", { step: step.index + 1, count: step.count });
    return html`<div class="lesson-note ${step === newest ? "" : "past"}" data-step=${step.name}>
      <div class="lesson-progress" role="img" aria-label=${progress}>
        ${Array.from({ length: step.count }, (_, index) => html`<i class=${index <= step.index ? "lit" : ""}></i>`)}
      </div>
      <p>${this.#note(step)}</p>
      ${
        step.solution.length
          ? html`<p class="lesson-task">${this.#task(step)}</p>`
          : html`<div class="lesson-buttons">${this.#onward(step)}</div>`
      }
    </div>`;
  }

  /** @param {Step} step */
  #onward(step) {
    if (!step.done) {
      const next = () => this.#play([]).catch(complain);
      return html`<button class="button primary lesson-on" @click=${next}>${t("lesson.next")}${icon("next")}</button>`;
    }
    const index = this.#lessons.findIndex(({ name }) => name === this.#name);
    const [{ basic }, next] = this.#lessons.slice(index);
    if (next?.basic === basic) {
      return html`<a class="button primary lesson-on" href="#/tutorial/${next.name}"
        >${t("lesson.next_lesson", { lesson: t(`lesson.title.${next.name}`) })}${icon("next")}</a
      >`;
    }
    const play = () =>
      (this.#firstGame ??= createTable(FIRST_GAME).then(go, (error) => ((this.#firstGame = null), complain(error))));
    return html`<button class="button primary lesson-on" @click=${play}>${icon("play")}${t("lesson.play_bot")}</button>
      ${next ? html`<a class="button" href="#/tutorial/${next.name}">${t("lesson.more")}</a>` : nothing}`;
  }

  #showMe() {
    const { solution } = this.#view.step;
    if (!solution.length || this.table.playback.playing) return nothing;
    // As the learner's own tap would, so that a walk beyond the roll leaves its flag.
    const { turn, guide } = this.table;
    const tapped = this.#view.step.squares.flatMap(
      (square) => turn.meaning(solution[0].split(" ")[1], { square }) ?? [],
    );
    const same = [...tapped, ...(guide?.choices ?? [])].find(({ actions }) => actions.join() === solution.join());
    const play = () => turn.play(same ?? gesture("solution", solution));
    return html`<button class="button quiet lesson-help" @click=${play}>${t("lesson.show_me")}</button>`;
  }

  /** @param {() => void} close */
  #restart(close) {
    const again = () => {
      close();
      go(`/tutorial/${this.#name}`);
    };
    return html`<div class="row">
      <button class="button" @click=${again}>${icon("undo")}${t("lesson.again")}</button>
    </div>`;
  }
}

/** @param {unknown} error */
function complain(error) {
  toast(explain(error));
}
