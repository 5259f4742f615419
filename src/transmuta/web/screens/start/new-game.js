/** The form for a new game. It opens as it was last used. */

import { unpack } from "../../base/packing.js";
import { inviteOnServer } from "../../shell/friends.js";
import { customCard, presetCard } from "./rules-cards.js";
import { emblemUrl } from "../../board/art.js";
import { paceField } from "../../shell/pace-field.js";
import { readRules } from "../../transport/rules.js";
import { createTable } from "../../transport/tables.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { fileButton } from "../../base/files.js";
import { go } from "../../base/address.js";
import { keptNewGame, keptWorkshop } from "../../kept/keys.js";
import { botName, rulesName, t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";

/**
 * @import {NewSeat, Preset} from "../../transport/protocol.js"
 * @typedef {{target: HTMLInputElement}} Change
 */

/** The rulebook's game, which is the default, and the short one. The rest are under more options. */
const FEATURED = ["original", "ascent"];
const FEATURED_VARIANTS = 2;
const LONGEST_NAME = 40;

export class NewGame {
  element = Object.assign(document.createElement("form"), { className: "card stack new-game" });
  #form = keptNewGame.read();
  /** The latest first. */
  #variants = keptWorkshop.read().variants.toReversed();
  /** A file's rules, or those `linked` with a position. @type {{name: string, rules: any, linked?: boolean} | null} */
  #file = null;
  #position = "";
  /** Play waits for a pasted link to be read. */
  #pasting = Promise.resolve();
  #problem = "";
  #busy = false;
  #shipped;
  #bots;

  /**
   * @param {{presets: Preset[], boards: string[]}} shipped
   * @param {string[]} bots
   * @param {import("../../shell/friends.js").ChosenGame | null} brought from the site, to a server
   */
  constructor(shipped, bots, brought) {
    if (brought)
      [this.#form, this.#file, this.#position] = [keptNewGame.shape(brought.form), brought.file, brought.position];
    const form = this.#form;
    if (!shipped.presets.some(({ name }) => name === form.preset)) form.preset = FEATURED[0];
    if (!shipped.boards.includes(form.board)) form.board = "";
    if (form.players !== 3) form.players = 2;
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
    if (this.#problem) this.element.querySelector(".new-game-go")?.scrollIntoView({ block: "nearest" });
  }

  async #start() {
    await this.#pasting;
    if (!this.element.querySelector(".play")) return;
    const { preset, board, players, holders, names, clock, hints } = this.#form;
    /** @type {NewSeat[]} */
    const seats = holders.slice(0, players).map((holder, seat) => {
      if (holder === "human") return { kind: holder, name: names[seat].trim() };
      return holder === "open" ? { kind: holder } : { kind: "bot", bot: holder };
    });
    const rules = this.#custom?.rules ?? (board ? { extends: preset, board } : preset);
    go(await createTable({ seats, rules, hints, clock: clock || null, position: this.#position.trim() || null }));
  }

  /** The chosen rules, unless they are a preset. */
  get #custom() {
    const variant = this.#variants.find(({ id }) => id === this.#form.variant);
    return this.#file ?? (variant ? { name: variant.name, rules: { ...variant.rules, name: variant.name } } : null);
  }

  /** @param {{preset?: string, variant: string}} choice */
  #pick(choice) {
    this.#file = null;
    this.#change(choice);
  }

  /** A position's link brings its rules and its number of players. @param {string} text */
  async #paste(text) {
    [this.#position, this.#problem] = [text, ""];
    this.draw();
    const [, packed, at] = /\brecord\/([\w-]+)=*(?:\/review)?(?:\/at\/(\d+))?/.exec(text) ?? [];
    if (!packed) return;
    const { rules, preset, seats, position, frames } = await call("replays", await unpack(packed));
    if (this.#position !== text) return;
    this.#position = frames.slice(0, Number(at ?? 0)).at(-1)?.position ?? position;
    this.#file = { name: rulesName(preset, rules.name), rules, linked: true };
    this.#change({ players: seats.length });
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
          <div class="presets">${this.#cards(true)}</div>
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
        <div class="new-game-go stack">
          <p class="error" role="alert" ?hidden=${!this.#problem}>${this.#problem}</p>
          ${
            IN_BROWSER && seated.includes("open")
              ? inviteOnServer({ form: this.#form, file: this.#custom, position: this.#position })
              : html`<button class="button primary play" aria-busy=${this.#busy}>
                  ${t(this.#busy ? "shell.loading" : submit)}
                </button>`
          }
        </div>`,
      this.element,
    );
  }

  /** @param {boolean} featured */
  #cards(featured) {
    const [form, file] = [this.#form, this.#file];
    const presets = this.#shipped.presets.filter(({ name }) => FEATURED.includes(name) === featured);
    const variants = this.#variants.filter((_, index) => index < FEATURED_VARIANTS === featured);
    return [
      presets.map((preset) =>
        presetCard(preset, form, !this.#custom && form.preset === preset.name, () =>
          this.#pick({ preset: preset.name, variant: "" }),
        ),
      ),
      variants.map(({ id, name }) =>
        customCard(name, t("start.variant"), !file && form.variant === id, () => this.#pick({ variant: id })),
      ),
      file && featured
        ? customCard(file.rules.name || file.name, t(file.linked ? "start.linked" : "start.custom"), true)
        : nothing,
    ];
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
    const tucked = this.#variants.slice(FEATURED_VARIANTS).some(({ id }) => id === this.#form.variant);
    const used = board || clock || hints || tucked || this.#position || (!this.#custom && !FEATURED.includes(preset));
    /** @param {Change} change */
    const paste = ({ target }) => {
      this.#pasting = this.#paste(target.value);
      this.#pasting.catch((error) => ((this.#problem = explain(error)), this.draw()));
    };
    return html`<details ?open=${Boolean(used) || this.element.querySelector("details")?.open}>
      <summary>${t("start.more")}</summary>
      <fieldset>
        <legend class="visually-hidden">${t("start.other_rules")}</legend>
        <div class="presets">${this.#cards(false)}</div>
      </fieldset>
      <div class="start-more">
        <label class="field"
          ><span>${t("start.board")}</span>
          <select
            ?disabled=${Boolean(this.#custom)}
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
          .value=${this.#position}
          @input=${paste}
        />
        <small class="muted" ?hidden=${!this.#position || this.#file?.linked}>${t("start.bare_position")}</small>
        ${fileButton(t("start.rules_file"), (file) => this.#attempt(() => this.#readRules(file)))}
      </div>
    </details>`;
  }
}
