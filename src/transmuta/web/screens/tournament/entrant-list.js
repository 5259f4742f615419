/** The list of a new tournament: what was pasted, and the table in which its organiser says who is in it. */

import { selectField } from "../../base/fields.js";
import { fileButton } from "../../base/files.js";
import { html, nothing } from "../../base/html.js";
import { Refusal, explain } from "../../base/refusal.js";
import { botName, entrantName, t } from "../../base/words.js";
import { call } from "../../transport/app.js";
import { live } from "../../vendor/directives/live.js";

/** @import {ListedRow, NameList} from "../../transport/protocol.js" */
/** @import {keptNewTournament} from "../../kept/keys.js" */
/** @typedef {ReturnType<typeof keptNewTournament.read>["form"]} Form */
/** @typedef {ListedRow & {key: string}} Row */

const TYPING_MS = 250;
const MOST_ENTRANTS = 256;
export const NAME_LENGTH = 40;
const BOTS = ["easy", "medium", "hard"];
const SEPARATORS = { "": "none", "\t": "tab", ",": "comma", ";": "semicolon", "|": "bar" };
const GUESSED = { separator: undefined, columns: undefined };

export class EntrantList {
  #kept;
  #keep;
  #redraw;
  /** @type {NameList} */
  #read = { separator: "", width: 0, columns: [], rows: [] };
  #problem = "";
  #timer = 0;
  #editing = false;
  #showsRepeats = false;

  /**
   * @param {Form} kept
   * @param {(changes: Partial<Form>) => void} keep changes `kept`, and redraws
   * @param {() => void} redraw
   */
  constructor(kept, keep, redraw) {
    this.#kept = kept;
    this.#keep = keep;
    this.#redraw = redraw;
  }

  async read() {
    clearTimeout(this.#timer);
    const asking = () => ({ text: this.#kept.text, separator: this.#kept.separator, columns: this.#kept.columns });
    const asked = asking();
    const answer = await call("tournaments/names", asked).catch(explain);
    if (JSON.stringify(asked) !== JSON.stringify(asking())) return;
    if (typeof answer === "string") this.#problem = answer;
    else [this.#read, this.#problem] = [answer, ""];
    this.#redraw();
  }

  /** @param {File} file */
  async open(file) {
    try {
      const { text } = await call("tournaments/file", file);
      this.#keep({ text, ...GUESSED, edits: {}, confirmed: false });
      await this.read();
    } catch (error) {
      this.#problem = `${file.name}: ${explain(error)} — ${t("tournament.list.file_help")}`;
      this.#redraw();
    }
  }

  /** Refuses while there is anything that the organiser has yet to look at. */
  async confirmedNames() {
    await this.read();
    const names = this.names();
    const message =
      this.#problem ||
      (this.#mustAsk() && t("tournament.list.confirm_first")) ||
      (names.length > MOST_ENTRANTS && t("error.too_many_entrants", { limit: MOST_ENTRANTS }));
    if (message) throw new Refusal(422, { message });
    return names;
  }

  /** An edit is kept by its row's text, so that it outlasts other changes. @returns {Row[]} */
  #rows() {
    const seen = new Map();
    return this.#read.rows.map((row) => {
      const text = row.cells.join("\t");
      seen.set(text, (seen.get(text) ?? 0) + 1);
      const key = `${seen.get(text)} ${text}`;
      const { name = row.name, ticked = row.ticked } = this.#kept.edits[key] ?? {};
      return { ...row, name, ticked, key };
    });
  }

  names() {
    return this.#rows().flatMap(({ name, ticked }) => (ticked && name.trim()) || []);
  }

  #mustAsk() {
    const { separator, rows } = this.#read;
    return !this.#kept.confirmed && (separator !== "" || rows.some(({ doubt }) => doubt));
  }

  /** @param {Partial<Form>} changes @param {number} [delay] */
  #reread(changes, delay = 0) {
    this.#keep({ confirmed: false, ...changes });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.read(), delay);
  }

  /** @param {string} text */
  #type(text) {
    // What was chosen for one list says nothing of another.
    const isAnother = text.trimStart().split("\n")[0] !== this.#kept.text.trimStart().split("\n")[0];
    this.#reread(isAnother ? { text, ...GUESSED } : { text }, TYPING_MS);
  }

  /** @param {Row} row @param {Form["edits"][string]} edit */
  #edit({ key }, edit) {
    const { edits } = this.#kept;
    this.#keep({ edits: { ...edits, [key]: { ...edits[key], ...edit } } });
  }

  card() {
    const { text, confirmed } = this.#kept;
    const inTable = this.#read.rows.length > 0 && (this.#editing || this.#mustAsk());
    const addBot = (/** @type {string} */ bot) =>
      this.#reread({ text: `${text.trimEnd()}\nbot:${bot}`.trimStart(), confirmed });
    return html`<section class="card stack tournament-list" ?data-wide=${inTable && this.#read.width > 1}>
      <label class="field">
        <span>${t("tournament.entrants_help")}</span>
        <textarea
          rows="5"
          required
          spellcheck="false"
          wrap="off"
          .value=${text}
          @input=${(/** @type {any} */ event) => this.#type(event.target.value)}
        ></textarea>
      </label>
      <div class="row">
        ${fileButton(t("tournament.list.file"), (file) => this.open(file))}
        ${BOTS.map(
          (bot) =>
            html`<button type="button" class="button" @click=${() => addBot(bot)}>
              + ${t("start.bot", { level: botName(bot) })}
            </button>`,
        )}
      </div>
      ${this.#problem ? html`<p class="error" role="alert">${this.#problem}</p>` : nothing}
      ${inTable ? this.#question() : this.#summary()}
    </section>`;
  }

  #summary() {
    const names = this.names();
    const edit = () => ((this.#editing = true), this.#redraw());
    return html`<div class="stack tournament-preview">
      <div class="row">
        <b role="status">${t("tournament.entrant_count", { count: names.length })}</b>
        ${
          this.#read.rows.length
            ? html`<button type="button" class="button quiet" @click=${edit}>${t("tournament.list.edit")}</button>`
            : nothing
        }
      </div>
      <ul>
        ${names.map((name) => html`<li><bdi>${entrantName(name)}</bdi></li>`)}
      </ul>
    </div>`;
  }

  #question() {
    const { width, separator } = this.#read;
    const [rows, count] = [this.#rows(), this.names().length];
    const repeats = rows.filter(({ doubt }) => doubt === "repeat");
    const shown = rows.filter((row) => row.doubt !== "repeat" || row.ticked || this.#showsRepeats);
    const columns = width > 1 ? [...Array(width).keys()] : [];
    const confirm = () => ((this.#editing = false), this.#keep({ confirmed: true }));
    const unfold = () => ((this.#showsRepeats = !this.#showsRepeats), this.#redraw());
    return html`<div class="row tournament-asking">
        <p>${t(width > 1 ? "tournament.list.ask_columns" : "tournament.list.ask_lines")}</p>
        ${selectField(
          t("tournament.list.separator"),
          Object.entries(SEPARATORS).map(([mark, name]) => [mark, t(`tournament.separator.${name}`)]),
          separator,
          (mark) => this.#reread({ separator: /** @type {any} */ (mark), columns: undefined }),
        )}
      </div>
      <div class="tournament-rows">
        <table class="data">
          <thead>
            <tr>
              <th scope="col">${t("tournament.list.entrant")}</th>
              ${columns.map((column) => this.#columnHead(column))}
            </tr>
          </thead>
          <tbody>
            ${shown.map((row) => this.#row(row, rows.indexOf(row) + 1, columns))}
          </tbody>
        </table>
      </div>
      ${
        repeats.length
          ? html`<label class="check"
              ><input type="checkbox" .checked=${this.#showsRepeats} @change=${unfold} />
              ${t("tournament.list.repeats", { count: repeats.length })}</label
            >`
          : nothing
      }
      <div class="row end">
        <span class="muted" role="status"
          >${rows.length > count ? t("tournament.list.left_out", { count: rows.length - count }) : nothing}</span
        >
        <button type="button" class="button primary" @click=${confirm}>
          ${t("tournament.list.confirm", { count })}
        </button>
      </div>`;
  }

  /** Names join their columns in the order in which those were ticked. @param {number} column */
  #columnHead(column) {
    const chosen = this.#kept.columns ?? this.#read.columns;
    const isChosen = chosen.includes(column);
    const toggle = () =>
      this.#reread({ columns: isChosen ? chosen.filter((each) => each !== column) : [...chosen, column] });
    return html`<th scope="col">
      <label class="check"
        ><input type="checkbox" .checked=${live(isChosen)} @change=${toggle} />
        ${t("tournament.list.column", { number: column + 1 })}</label
      >
    </th>`;
  }

  /** @param {Row} row @param {number} number @param {number[]} columns */
  #row(row, number, columns) {
    const { name, ticked, doubt, cells } = row;
    const whole = !columns.length && doubt && cells[0] !== name ? ` ${cells[0]}` : "";
    return html`<tr ?data-out=${!ticked}>
      <td>
        <div class="check">
          <input
            type="checkbox"
            aria-label=${t("tournament.list.enter", { number })}
            .checked=${live(ticked)}
            @change=${() => this.#edit(row, { ticked: !ticked })}
          />
          <input
            aria-label=${t("tournament.list.name", { number })}
            maxlength=${NAME_LENGTH}
            spellcheck="false"
            .value=${live(name)}
            @input=${(/** @type {any} */ event) => this.#edit(row, { name: event.target.value, ticked: true })}
            @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
          />
        </div>
        ${doubt ? html`<small><b>${t(`tournament.doubt.${doubt}`)}</b>${whole}</small>` : nothing}
      </td>
      ${columns.map(
        (column) => html`<td ?data-chosen=${this.#read.columns.includes(column)}>${cells[column] ?? ""}</td>`,
      )}
    </tr>`;
  }
}
