/** Compares two variants in the lab. It goes on in the server while the page is elsewhere. */

import { Refusal, explain } from "../../base/refusal.js";
import { call, comparisonAddress } from "../../transport/app.js";
import { icon } from "../../base/icons.js";
import { keptComparisons } from "../../kept/keys.js";
import { language, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { selectField } from "../../base/fields.js";

/**
 * @import {Variants} from "./variants.js"
 * @import {ComparisonStanding as Standing} from "../../transport/protocol.js"
 */

const SIZES = [100, 500, 2000, 10000];
const POLL_MS = 600;

export class Comparison {
  /** With no `a`, the variant being edited is compared with the preset that it started from. */
  #form = { a: "", players: 3, games: 2000 };
  /** @type {string | null} */
  #id = keptComparisons.read().ids[0] ?? null;
  /** @type {Standing | null} */
  #standing = null;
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
      const standing = await call("workshop/comparison", { id });
      if (id !== this.#id) return;
      this.#standing = standing;
      this.#problem = "";
    } catch (error) {
      if (id !== this.#id) return;
      this.#problem = this.#standing ? explain(error) : "";
      if (error instanceof Refusal && error.status === 404) this.#follow(null);
    }
    clearTimeout(this.#timer);
    if (this.#standing?.status === "running") this.#timer = setTimeout(() => this.watch(), POLL_MS);
    this.#redraw();
  }

  /** @param {string | null} id */
  #follow(id) {
    this.#id = id;
    this.#standing = null;
    keptComparisons.write({ ids: id ? [id] : [] });
  }

  async #start() {
    this.#starting = true;
    this.#problem = "";
    this.#redraw();
    try {
      this.#follow((await call("workshop/compare", this.#order())).id);
      await this.watch();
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
    const running = this.#standing?.status === "running";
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
        ${this.#standing ? t(`workshop.status.${this.#standing.status}`) : nothing}
      </p>
      ${this.#standing ? results(this.#standing, comparisonAddress(this.#id ?? "")) : nothing}`;
  }

  /** @param {object} changes */
  #set(changes) {
    Object.assign(this.#form, changes);
    this.#redraw();
  }
}

/** @param {number} seconds */
function duration(seconds) {
  const [unit, amount] = seconds < 90 ? ["second", seconds] : ["minute", seconds / 60];
  return Math.ceil(amount).toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
}

/** @param {Standing} standing @param {string} address */
function results({ status, played, planned, seconds_left, names, rows, findings }, address) {
  const report = `${address}/report?lang=${language()}`;
  const [done, total] = [played, planned].map((games) => games.toLocaleString(language()));
  const left = seconds_left === null ? "" : t("workshop.left", { time: duration(seconds_left) });
  const title = t("workshop.against", { a: names[0], b: names[1] });
  return html`<section class="card stack workshop-results" data-status=${status}>
    <h2>${title}</h2>
    ${
      status === "running"
        ? html`<progress max=${planned || 1} .value=${played} aria-label=${t("workshop.status.running")}></progress>`
        : nothing
    }
    <p class="muted">
      ${t(`workshop.status.${status}`)} ${t("workshop.played", { done, total })}
      ${status === "running" ? left : nothing}
    </p>
    ${
      status === "done"
        ? html`<div class="row">
              <a class="button primary" href=${report} target="_blank">${icon("book")}${t("workshop.read_report")}</a>
              <a class="button" href=${report} download="report.html"
                >${icon("download")}${t("workshop.save_report")}</a
              >
              <a class="button" href="${address}/games" download>${icon("download")}${t("workshop.save_games")}</a>
            </div>
            <ul class="workshop-findings">
              ${findings.map(
                ({ headline, text, flag, source }) =>
                  html`<li>
                    <b>${headline}</b>
                    <p>${text}</p>
                    ${
                      flag
                        ? html`<p class="workshop-flag">${icon("flag")} ${t("workshop.disagree")} ${flag}</p>`
                        : nothing
                    }
                    <p class="muted small">${source}</p>
                  </li>`,
              )}
            </ul>`
        : nothing
    }
    ${rows.length ? table(title, names, rows, status === "done") : nothing}
  </section>`;
}

/**
 * Verdicts wait for the last game, since looking again and again would raise false alarms.
 * @param {string} title @param {string[]} names @param {Standing["rows"]} rows @param {boolean} final
 */
function table(title, names, rows, final) {
  const head = [t("workshop.measure"), ...names, t("workshop.difference"), ...(final ? [t("workshop.verdict")] : [])];
  return html`<div class="workshop-scroll" tabindex="0" role="group" aria-label=${title}>
    <table class="data">
      <tr>
        ${head.map((text) => html`<th scope="col">${text}</th>`)}
      </tr>
      ${rows.map(
        ({ cells: [measure, ...cells], real }) =>
          html`<tr class=${final && real ? "real" : ""}>
            <th scope="row">${measure}</th>
            ${cells.slice(0, head.length - 1).map((text) => html`<td>${text}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
