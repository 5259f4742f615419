/** A review beside a replay: its progress, the verdict on the turn on show, and the better turn. */

import { call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { icon } from "../../base/icons.js";
import { percent, t } from "../../base/words.js";
import { pack } from "../../base/packing.js";
import { go, setAddress } from "../../base/address.js";
import { WIDE } from "../../table/layout.js";
import { playerName } from "../../table/names.js";
import { mentionSlowEngine } from "../../table/slow-engine.js";
import { html, nothing } from "../../base/html.js";
import { chanceGraph } from "./graph.js";
import { arrowsOf, marksOf, reasonsOf, replyText, stepsOf } from "../../coach/plan.js";
import { gradeBadge, points, report } from "./report.js";

/** @import {Viewer} from "./viewer.js" */
/** @import {Better, GradedTurn as Turn, Review as Result} from "../../transport/protocol.js" */

export class Review {
  /** @type {Result | null} */
  result = null;
  /**
   * Whose turns the report lists; 0 for everyone's.
   * @type {number}
   */
  player = 0;
  everyTurn = false;
  viewer;
  /** @type {AbortController | null} */
  #asking = null;
  /** @type {number | null} */
  #progress = 0;
  #problem = "";
  /** The turn whose best answer is on show. @type {Turn | null} */
  #answered = null;
  #id;

  /**
   * @param {Viewer} viewer
   * @param {string | null} id a stored game's
   */
  constructor(viewer, id) {
    this.viewer = viewer;
    this.#id = id;
    const people = viewer.replay.seats.filter(({ kind }) => kind !== "bot");
    this.player = people.length === 1 ? people[0].player : 0;
    viewer.onMove.push(() => {
      if (this.#answered?.reply?.at !== viewer.at) this.#answered = null;
      this.#mark();
      viewer.keepPlace(() => Boolean(this.result ?? this.#asking));
    });
  }

  async start() {
    const { table, replay } = this.viewer;
    const { signal } = (this.#asking = new AbortController());
    /** @param {number | null} progress */
    const follow = (progress) => {
      this.#progress = progress;
      table.refresh();
    };
    this.#problem = "";
    follow(null);
    void mentionSlowEngine("review");
    try {
      const options = { signal, onProgress: follow };
      this.result = await (this.#id
        ? call("tables/review", { id: this.#id }, options)
        : call("coach/review", new Blob([replay.record]), options));
      table.announce(t("coach.ready"));
      if (!this.viewer.at || WIDE.matches) table.tab = "report";
    } catch (error) {
      if (signal.aborted) return;
      this.#problem = explain(error);
    }
    this.#asking = null;
    this.#mark();
    table.refresh();
  }

  cancel() {
    this.#asking?.abort();
    this.#asking = null;
  }

  /** The graded turn that the moment on show belongs to. */
  get turn() {
    const { at } = this.viewer;
    return this.result?.turns.find(({ start, stop }) => start <= at && at < stop);
  }

  /**
   * Goes to where the better turn parts from the one played, or else to the turn's start.
   * @param {Turn} turn
   */
  show(turn) {
    const { table } = this.viewer;
    if (!WIDE.matches) table.tab = null;
    void this.viewer.jump(turn.better?.at ?? turn.start);
    table.announce(`${t(`coach.grade.${turn.grade}`)}. ${turn.better ? this.#why(turn.better) : ""}`);
    /** @type {HTMLElement | null} */ (table.root.querySelector(".replay-track input"))?.focus();
  }

  button() {
    const { table, replay } = this.viewer;
    if (!replay.reviewable || !replay.frames.length) return nothing;
    const press = () => {
      if (this.result) table.tab = "report";
      else if (this.#asking) this.cancel();
      else void this.start();
      table.refresh();
    };
    const label = this.result ? t("coach.report") : this.#asking ? t("shell.cancel") : t("coach.review");
    return html`<button class="button ${this.result ? "coach-open" : ""}" @click=${press}>
      ${icon("hint")}${label}
    </button>`;
  }

  graph() {
    return this.result ? chanceGraph(this.result, this.viewer.timeline.length, this.viewer.at, this.player) : nothing;
  }

  /** @returns {import("../../table/types.js").Tab[]} */
  tabs() {
    return this.result
      ? [{ name: "report", icon: "hint", label: t("coach.report"), content: report(this, this.result), tall: true }]
      : [];
  }

  /** Has the player look for the better turn on their own. @param {Turn} turn */
  async retry({ better }) {
    if (!better) return;
    const { replay, timeline, path } = this.viewer;
    const back = `${path}/review/at/${better.at}`;
    const { position, idle } = timeline.after(better.at);
    const mistake = { rules: replay.rules, position, idle, answer: better.actions, other: better.instead, back };
    setAddress(this.viewer.table.root, back);
    go(`/puzzles/retry/${await pack(JSON.stringify(mistake))}`);
  }

  /** Whether it is a person's mistake, with a turn to find. @param {Turn} turn */
  canRetry({ better, player }) {
    return Boolean(better?.fault) && this.viewer.replay.seats[player - 1].kind !== "bot";
  }

  /** What stands above the scrubber, if the review has anything to say now. */
  verdict() {
    if (this.#problem) return html`<p class="replay-told error" role="alert">${this.#problem}</p>`;
    if (this.#asking) {
      const text =
        this.#progress === null ? t("coach.waiting") : t("coach.reviewing", { share: percent(this.#progress) });
      return html`<label class="replay-told coach-progress"
        >${text}<progress .value=${this.#progress ?? 0}></progress
      ></label>`;
    }
    const { turn, viewer } = this;
    const answered = this.#answered;
    if (answered?.reply) {
      return html`<div class="replay-told coach-verdict" role="group" aria-label=${t("coach.see_reply")}>
        <button class="coach-link" @click=${() => this.show(answered)}>${t("coach.see_better")}</button>
        ${replyText(answered.reply, viewer.view)}
      </div>`;
    }
    if (!turn) return null;
    const { better } = turn;
    const loss = turn.better ? t("coach.loss", { points: points(turn.loss) }) : playerName(viewer.view, turn.player);
    const retry = this.canRetry(turn)
      ? html`<button class="coach-link" @click=${() => this.retry(turn)}>${t("coach.retry")}</button>`
      : nothing;
    const reply =
      turn.reply && better?.at === viewer.at
        ? html`<button class="coach-link" @click=${() => this.#showReply(turn)}>${t("coach.see_reply")}</button>`
        : nothing;
    const heading = html`<span class="coach-heading"
      >${gradeBadge(turn.grade)} <span class="muted">${loss}</span> ${retry} ${reply}</span
    >`;
    if (better?.at === viewer.at) {
      return html`<div class="replay-told coach-verdict" role="group" aria-label=${t("coach.better")}>
        ${heading} <span class="coach-reason">${this.#why(better)}</span>
        <b class="coach-better">${t("coach.better")}:</b> ${stepsOf(better, viewer.view).join(" ")}
      </div>`;
    }
    return html`<div class="replay-told coach-verdict" role="group" aria-label=${t("coach.review")}>
      ${heading}
      ${
        better
          ? html`<button class="coach-link" @click=${() => this.show(turn)}>${t("coach.see_better")}</button>`
          : nothing
      }
      <p>${viewer.told()}</p>
    </div>`;
  }

  /** @param {Better} better */
  #why(better) {
    const chances = { best: percent(better.chance, 1), tried: percent(better.chance - better.loss, 1) };
    return reasonsOf(better, this.viewer.view).join(" ") || t("coach.no_fact", chances);
  }

  /** @param {Turn} turn */
  #showReply(turn) {
    this.#answered = turn;
    void this.viewer.jump(turn.reply?.at ?? turn.stop);
  }

  /** The better turn in gold, over the one that was played; or the answer to that one. */
  #mark() {
    const { turn, viewer } = this;
    if (this.#answered?.reply) {
      viewer.table.guestMarks = marksOf(this.#answered.reply, "bad");
      return;
    }
    if (!turn?.better || turn.better.at !== viewer.at) {
      viewer.table.guestMarks = null;
      return;
    }
    const played = viewer.timeline.entries.slice(viewer.at, turn.stop).flatMap(({ events }) => events);
    const marks = marksOf(turn.better);
    viewer.table.guestMarks = { ...marks, arrows: [...arrowsOf(played, "bad"), ...marks.arrows] };
  }
}
