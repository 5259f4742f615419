/** The form for a new game. It opens as it was last used. */

import { asset } from "../../base/assets.js";
import { emblemUrl } from "../../board/art.js";
import { paceField } from "../../shell/pace-field.js";
import { readRules } from "../../transport/rules.js";
import { createTable } from "../../transport/tables.js";
import { IN_BROWSER } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { fileButton } from "../../base/files.js";
import { go } from "../../base/address.js";
import { keptNewGame } from "../../kept/keys.js";
import { botName, hasWords, t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";

/**
 * @import {NewSeat, Preset} from "../../transport/protocol.js"
 * @typedef {{target: HTMLInputElement}} Change
 */

/** The rulebook's game, which is the default, and the short one. The rest are under more options. */
const FEATURED = ["original", "ascent"];
const LONGEST_NAME = 40;

export class NewGame {
  element = Object.assign(document.createElement("form"), { className: "card stack new-game" });
  #form = keptNewGame.read();
  /** @type {{name: string, rules: any} | null} */
  #file = null;
  #position = "";
  #problem = "";
  #busy = false;
  #shipped;
  #bots;

  /**
   * @param {{presets: Preset[], boards: string[]}} shipped
   * @param {string[]} bots
   */
  constructor(shipped, bots) {
    this.#shipped = shipped;
    this.#bots = bots;
    // A bot of the user's own may have gone since.
    this.#form.holders = this.#form.holders.map((holder) =>
      ["human", "open", ...bots].includes(holder) ? holder : "easy",
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#attempt(() => this.#start());
    });
    // The table's code is on its way by the time Play is pressed.
    for (const sign of ["pointerover", "focusin"]) {
      this.element.addEventListener(sign, () => import("../game/screen.js").catch(() => {}), {
        once: true,
      });
    }
    this.draw();
  }

  /** @param {Partial<ReturnType<typeof keptNewGame.read>>} changes */
  #change(changes) {
    Object.assign(this.#form, changes);
    keptNewGame.write(this.#form);
    this.draw();
  }

  /** @param {() => Promise<void>} task */
  async #attempt(task) {
    if (this.#busy) return;
    this.#busy = true;
    this.#problem = "";
    this.draw();
    await task().catch((error) => (this.#problem = explain(error)));
    this.#busy = false;
    this.draw();
  }

  async #start() {
    if (!this.element.querySelector(".play")) return;
    const { preset, board, players, holders, names, clock, hints } = this.#form;
    /** @type {NewSeat[]} */
    const seats = holders.slice(0, players).map((holder, seat) => {
      if (holder === "human") return { kind: holder, name: names[seat].trim() };
      return holder === "open" ? { kind: holder } : { kind: "bot", bot: holder };
    });
    const rules = this.#file?.rules ?? (board ? { extends: preset, board } : preset);
    go(await createTable({ seats, rules, hints, clock: clock || null, position: this.#position.trim() || null }));
  }

  /** @param {File} file */
  async #readRules(file) {
    const { rules } = await readRules(file);
    this.#file = { name: file.name, rules };
  }

  draw() {
    const { players, holders } = this.#form;
    const seated = holders.slice(0, players);
    const submit = seated.includes("open") ? "start.invite" : seated.includes("human") ? "start.play" : "start.watch";
    render(
      html`<h2>${t("start.new_game")}</h2>
        <fieldset>
          <legend class="visually-hidden">${t("start.rules")}</legend>
          <div class="presets">${this.#presets(true)}${this.#custom()}</div>
        </fieldset>
        <fieldset class="segments">
          <legend class="visually-hidden">${t("start.players")}</legend>
          ${[2, 3].map(
            (count) =>
              html`<label
                ><input
                  type="radio"
                  name="players"
                  .checked=${players === count}
                  @change=${() => this.#change({ players: count })}
                />${t("start.player_count", { count })}</label
              >`,
          )}
        </fieldset>
        ${seated.map((holder, seat) => this.#seat(holder, seat))} ${this.#more()}
        <p class="error" role="alert" ?hidden=${!this.#problem}>${this.#problem}</p>
        ${
          IN_BROWSER && seated.includes("open")
            ? html`<p class="needs-server" role="status">${t("site.friends")} ${t("site.get_server")}</p>`
            : html`<button class="button primary play" aria-busy=${this.#busy}>
                ${t(this.#busy ? "shell.loading" : submit)}
              </button>`
        }`,
      this.element,
    );
  }

  /** @param {boolean} featured */
  #presets(featured) {
    return this.#shipped.presets
      .filter(({ name }) => FEATURED.includes(name) === featured)
      .map((preset) => this.#preset(preset));
  }

  /** @param {Preset} preset */
  #preset({ name, minutes, board: usual }) {
    const likely = minutes[this.#form.players];
    const pick = () => {
      this.#file = null;
      this.#change({ preset: name });
    };
    const { board, players } = this.#form;
    const picture = asset(`made/board-${board || usual}-${players}.svg`);
    return html`<label class="preset">
      <input
        type="radio"
        name="preset"
        value=${name}
        .checked=${!this.#file && this.#form.preset === name}
        @change=${pick}
      />
      <img src=${picture} alt="" />
      <span class="preset-text">
        <b>${t(`term.preset.${name}`)}</b>
        ${likely ? html`<span class="preset-minutes">${t("start.minutes", { minutes: likely })}</span>` : nothing}
        <small>${hasWords(`start.preset.${name}`) ? t(`start.preset.${name}`) : nothing}</small>
      </span>
    </label>`;
  }

  #custom() {
    if (!this.#file) return nothing;
    return html`<label class="preset custom">
      <input type="radio" name="preset" checked />
      <span class="preset-text"
        ><b>${this.#file.rules.name || this.#file.name}</b> <small>${t("start.custom")}</small></span
      >
    </label>`;
  }

  /**
   * @param {string} holder
   * @param {number} seat
   */
  #seat(holder, seat) {
    const { holders, names } = this.#form;
    const player = seat + 1;
    const options = [
      ["human", t("start.human")],
      ["open", t("start.open")],
      ...this.#bots.map((bot) => [bot, t("start.bot", { level: botName(bot) })]),
    ];
    return html`<div class="start-seat" data-player=${player}>
      <img src=${emblemUrl(player)} alt="" />
      <select
        aria-label=${t("start.seat", { player })}
        @change=${(/** @type {Change} */ { target }) => this.#change({ holders: holders.with(seat, target.value) })}
      >
        ${options.map(([value, text]) => html`<option value=${value} .selected=${value === holder}>${text}</option>`)}
      </select>
      ${
        holder === "human"
          ? html`<input
              aria-label=${t("start.name", { player })}
              placeholder=${t("start.name_hint")}
              maxlength=${LONGEST_NAME}
              autocomplete="nickname"
              .value=${names[seat]}
              @input=${(/** @type {Change} */ { target }) => this.#change({ names: names.with(seat, target.value) })}
            />`
          : nothing
      }
    </div>`;
  }

  #more() {
    const { board, clock, hints, preset } = this.#form;
    const usual = this.#shipped.presets.find(({ name }) => name === preset)?.board;
    return html`<details
      ?open=${
        Boolean(board || clock || hints || !FEATURED.includes(preset)) || this.element.querySelector("details")?.open
      }
    >
      <summary>${t("start.more")}</summary>
      <fieldset>
        <legend class="visually-hidden">${t("start.other_rules")}</legend>
        <div class="presets">${this.#presets(false)}</div>
      </fieldset>
      <div class="start-more">
        <label class="field"
          ><span>${t("start.board")}</span>
          <select
            ?disabled=${Boolean(this.#file)}
            @change=${(/** @type {Change} */ { target }) =>
              this.#change({ board: target.value === usual ? "" : target.value })}
          >
            ${this.#shipped.boards.map(
              (name) =>
                html`<option value=${name} .selected=${name === (board || usual)}>${t(`term.board.${name}`)}</option>`,
            )}
          </select></label
        >
        ${paceField(clock, (seconds) => this.#change({ clock: seconds }))}
        <label class="check"
          ><input
            type="checkbox"
            .checked=${hints}
            @change=${() => this.#change({ hints: !hints })}
          />${t("start.hints")}</label
        >
        <input
          aria-label=${t("start.position")}
          placeholder=${t("start.position")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          @input=${(/** @type {Change} */ { target }) => (this.#position = target.value)}
        />
        ${fileButton(t("start.rules_file"), (file) => this.#attempt(() => this.#readRules(file)))}
      </div>
    </details>`;
  }
}
