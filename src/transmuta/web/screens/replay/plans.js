/** The best plans at the moment on show, each with its chance. One may be picked, to be drawn on the board. */

import { marksOf, reasonsOf, stepsOf } from "../../coach/plan.js";
import { html, nothing } from "../../base/html.js";
import { explain } from "../../base/refusal.js";
import { percent, t } from "../../base/words.js";
import { WIDE } from "../../table/layout.js";
import { playerName } from "../../table/names.js";
import { mentionSlowEngine } from "../../table/slow-engine.js";
import { call } from "../../transport/app.js";

/** @import {Viewer} from "./viewer.js" */
/** @import {Plan} from "../../transport/protocol.js" */

const REST_MS = 200;
const NO_DECISION = ["roll", "duel_roll", "over"];

export class Plans {
  /** By the number of actions played: the plans, or why there are none. @type {Map<number, Plan[] | string>} */
  #found = new Map();
  /** @type {{at: number, timer: number, asking: AbortController} | null} */
  #wanted = null;
  /** @type {Plan | null} */
  #picked = null;
  #viewer;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    viewer.onMove.push(() => {
      this.#picked = null;
      if (typeof this.#found.get(viewer.at) === "string") this.#found.delete(viewer.at);
    });
  }

  cancel() {
    clearTimeout(this.#wanted?.timer);
    this.#wanted?.asking.abort();
    this.#wanted = null;
  }

  /** @returns {import("../../table/types.js").Tab[]} */
  tabs() {
    const { replay, table } = this.#viewer;
    if (!replay.reviewable) return [];
    const content = table.tab === "plans" ? html`<div class="coach-plans stack">${this.#content()}</div>` : nothing;
    return [{ name: "plans", icon: "flask", label: t("coach.plans"), content, tall: true }];
  }

  /** Where the list has taken the board's place, what the arrows of the picked plan mean. */
  told() {
    const plans = this.#found.get(this.#viewer.at);
    if (!this.#picked || WIDE.matches || !Array.isArray(plans)) return null;
    return html`<div class="replay-told">${this.#plan(this.#picked, plans.indexOf(this.#picked))}</div>`;
  }

  #content() {
    const viewer = this.#viewer;
    const { at, timeline, view } = viewer;
    let next = at;
    while (next <= timeline.length && NO_DECISION.includes(timeline.after(next).state.phase)) next++;
    if (next > timeline.length) return html`<p class="muted">${t("coach.plans_over")}</p>`;
    if (next > at)
      return html`<button class="button" @click=${() => viewer.jump(next)}>${t("coach.plans_later")}</button>`;
    const plans = this.#found.get(at);
    if (typeof plans === "string") return html`<p class="error" role="alert">${plans}</p>`;
    if (!plans) {
      this.#want(at);
      return html`<progress aria-label=${t("table.thinking")}></progress>`;
    }
    return html`<p class="muted">${t("coach.plans_for", { player: playerName(view, view.state.to_act ?? 0) })}</p>
      ${plans.map(
        (plan, index) =>
          html`<button aria-pressed=${plan === this.#picked} @click=${() => this.#pick(plan)}>
            ${this.#plan(plan, index)}
          </button>`,
      )}`;
  }

  /** @param {Plan} plan @param {number} index */
  #plan(plan, index) {
    const { view } = this.#viewer;
    const [reason] = reasonsOf(plan, view);
    return html`<b>${t("coach.plan", { number: index + 1, chance: percent(plan.chance, 1) })}</b>
      ${stepsOf(plan, view).join(" ")}
      ${reason ? html`<span class="coach-reason">${t("coach.beside.next")} ${reason}</span>` : nothing}`;
  }

  /** @param {Plan} plan */
  #pick(plan) {
    const { table } = this.#viewer;
    this.#picked = plan;
    if (!WIDE.matches) table.tab = null;
    table.mark(marksOf(plan));
  }

  /** It asks once the viewer is at rest. @param {number} at */
  #want(at) {
    if (this.#wanted?.at === at) return;
    this.cancel();
    const { replay, timeline, table } = this.#viewer;
    const asking = new AbortController();
    const ask = async () => {
      void mentionSlowEngine("hint");
      const { position, idle } = timeline.after(at);
      const wanted = { rules: replay.rules, position, idle };
      const found = await call("coach/plans", wanted, { signal: asking.signal }).catch(explain);
      if (asking.signal.aborted) return;
      this.#wanted = null;
      this.#found.set(at, found);
      table.refresh();
    };
    this.#wanted = { at, asking, timer: setTimeout(ask, REST_MS) };
  }
}
