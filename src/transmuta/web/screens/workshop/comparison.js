/** Compares two variants in the lab. It goes on in the server while the page is elsewhere. */

import { Refusal, explain } from "../../base/refusal.js";
import { call, comparisonAddress } from "../../transport/app.js";
import { icon } from "../../base/icons.js";
import { keptComparisons } from "../../kept/keys.js";
import { language, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { selectField } from "../../base/fields.js";
import { toast } from "../../base/toast.js";
import { sameRules } from "../../kept/variants.js";
import { measured, pastList } from "./past.js";
import { duration, results } from "./results.js";

/**
 * @import {Run} from "./past.js"
 * @import {Variants} from "./variants.js"
 * @import {ComparisonProgress as Progress} from "../../transport/protocol.js"
 */

const SIZES = [100, 500, 2000, 10000];
const POLL_MS = 600;
/** As many as a server keeps. */
const MOST_KEPT = 20;

export class Comparison {
  /** With no `a`, the variant being edited is compared with the preset that it started from. */
  #form = { a: "", players: 3, games: 2000 };
  #runs = keptComparisons.read().runs;
  /** The one that is followed. Once it is over, it shows only beside its own rules, unless it was `#asked` for. */
  #id = this.#runs.at(0)?.id;
  #asked = false;
  /** @type {Progress | null} */
  #progress = null;
  /** @type {{order: string, seconds: number | null, problem: string}} */
  #estimate = { order: "", seconds: null, problem: "" };
  #problem = "";
  #starting = false;
  #timer = 0;
  #closed = false;
  #variants;
  #redraw;

  /** @param {Variants} variants @param {() => void} redraw */
  constructor(variants, redraw) {
    this.#variants = variants;
    this.#redraw = redraw;
    const [last] = this.#runs;
    if (!last) return;
    const a = variants.all.find(({ name }) => name === last.a?.name);
    const again = a && last.b?.name === variants.current.name;
    this.#form = { a: again ? a.id : "", players: last.players, games: last.games };
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  get #sides() {
    const b = this.#variants.current;
    return { a: this.#variants.find(this.#form.a || (b.id === b.base ? "original" : b.base)), b };
  }

  #order() {
    const [a, b] = Object.values(this.#sides).map(({ name, rules }) => ({ name, rules }));
    return { a, b, players: this.#form.players, games: this.#form.games };
  }

  /** Asks how the comparison stands, and again until it is over. */
  async watch() {
    clearTimeout(this.#timer);
    const id = this.#id;
    if (!id || this.#closed) return;
    try {
      const progress = await call("workshop/comparison", { id });
      if (id !== this.#id) return;
      this.#progress = progress;
      this.#problem = "";
    } catch (error) {
      if (id !== this.#id) return;
      this.#problem = this.#progress ? explain(error) : "";
      if (error instanceof Refusal && error.status === 404) this.#drop(id);
    }
    clearTimeout(this.#timer);
    if (this.#progress?.status === "running") this.#timer = setTimeout(() => this.watch(), POLL_MS);
    this.#redraw();
  }

  /** @param {string} id @param {boolean} asked */
  #follow(id, asked) {
    [this.#id, this.#progress, this.#asked] = [id, null, asked];
    return this.watch();
  }

  /** Another tab may have run some since. @param {(runs: Run[]) => Run[]} change */
  #keep(change) {
    const stored = keptComparisons.read().runs;
    this.#runs = change(stored.length ? stored : this.#runs).slice(0, MOST_KEPT);
    keptComparisons.write({ runs: this.#runs });
  }

  /** The server no longer has it. @param {string} id */
  #drop(id) {
    if (this.#asked) toast(t("workshop.past_gone"));
    [this.#id, this.#progress] = [undefined, null];
    this.#keep((runs) => runs.filter((run) => run.id !== id));
  }

  async #start() {
    this.#starting = true;
    this.#problem = "";
    this.#redraw();
    try {
      const order = this.#order();
      const { id } = await call("workshop/compare", order);
      this.#keep((runs) => [{ id, started: Date.now(), ...order }, ...runs]);
      await this.#follow(id, false);
    } catch (error) {
      this.#problem = explain(error);
    }
    this.#starting = false;
    this.#redraw();
  }

  async #cancel() {
    await call("workshop/cancel", { id: this.#id ?? "" }).catch(() => null);
    await this.watch();
  }

  async #refreshEstimate() {
    const order = this.#order();
    if (JSON.stringify(order) === this.#estimate.order) return;
    /** @type {{order: string, seconds: number | null, problem: string}} */
    const estimate = (this.#estimate = { order: JSON.stringify(order), seconds: null, problem: "" });
    try {
      estimate.seconds = (await call("workshop/estimate", order)).seconds;
    } catch (error) {
      estimate.problem = explain(error);
    }
    this.#redraw();
  }

  /** @param {boolean} playable whether the variant being edited is */
  template(playable) {
    const running = this.#progress?.status === "running";
    if (playable && !running) void this.#refreshEstimate();
    const { a, b } = this.#sides;
    const { seconds, problem } = this.#estimate;
    /** @type {[string, string][]} */
    const variants = this.#variants.all.map(({ id, name }) => [id, name]);
    /** @type {(field: string, values: number[]) => unknown} */
    const numbers = (field, values) =>
      selectField(
        t(`workshop.count.${field}`),
        values.map((value) => [String(value), value.toLocaleString(language())]),
        String(this.#form[/** @type {"players" | "games"} */ (field)]),
        (value) => this.#set({ [field]: Number(value) }),
      );
    const chooseB = (/** @type {string} */ id) => {
      this.#variants.choose(id);
      this.#set({ a: a.id });
    };
    return html`<div class="card stack">
        <p>${t("workshop.compare_about")}</p>
        <div class="workshop-order">
          ${selectField(t("workshop.first"), variants, a.id, (id) => this.#set({ a: id }))}
          ${selectField(t("workshop.second"), variants, b.id, chooseB)} ${numbers("players", [2, 3])}
          ${numbers("games", SIZES)}
        </div>
        <div class="row">
          <button
            class="button ${running ? "" : "primary"}"
            aria-disabled=${this.#starting || !(playable || running)}
            @click=${() => this.#starting || (running ? this.#cancel() : playable && this.#start())}
          >
            ${running ? html`${icon("close")}${t("shell.cancel")}` : html`${icon("flask")}${t("workshop.start")}`}
          </button>
          <span class="muted"
            >${
              running || !playable || seconds === null ? nothing : t("workshop.takes", { time: duration(seconds) })
            }</span
          >
        </div>
        <p class="error" role="alert" ?hidden=${!(this.#problem || (playable && problem))}>
          ${this.#problem || problem}
        </p>
      </div>
      <p class="visually-hidden" role="status">
        ${this.#progress ? t(`workshop.status.${this.#progress.status}`) : nothing}
      </p>
      ${this.#results()}`;
  }

  #results() {
    const [progress, { a, b }] = [this.#progress, this.#sides];
    const run = this.#runs.find(({ id }) => id === this.#id);
    const current = Boolean(run?.a && run.b && sameRules(run.a.rules, a.rules) && sameRules(run.b.rules, b.rules));
    const running = progress?.status === "running";
    // One that ends while it is watched stays in sight.
    if (running && !current) this.#asked = true;
    const shown = run && progress && (current || this.#asked);
    const show = async (/** @type {string} */ id) => {
      await this.#follow(id, true);
      document.querySelector(".workshop-results")?.scrollIntoView({ block: "start" });
    };
    const others = this.#runs.filter((each) => !shown || each !== run);
    return [
      running ? nothing : pastList(others, show, !shown),
      shown ? results(progress, comparisonAddress(run.id), measured(run, current)) : nothing,
    ];
  }

  /** @param {object} changes */
  #set(changes) {
    Object.assign(this.#form, changes);
    this.#redraw();
  }
}
