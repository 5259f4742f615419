/** Moves springs, homes, altars and gates: by dragging, by two taps, or from lists. */

import { emblemUrl, orbUrl } from "../../board/art.js";
import { createBoard } from "../../board/board.js";
import { explain } from "../../base/refusal.js";
import { icon } from "../../base/icons.js";
import { toast } from "../../base/toast.js";
import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { selectField } from "../../base/fields.js";
import { SIDES, evenBoard, lengthsFor, withSides } from "./even-board.js";
import { destinations, freeSpringSquares, hasThirds, moved, placesOf, withSpring } from "./places.js";
import { fetchDrawing } from "../../transport/drawings.js";

/**
 * @import {Target} from "../../board/types.js"
 * @import {Place} from "./places.js"
 * @import {Stock, Variants} from "./variants.js"
 */

const COLOURS = ["C", "M", "Y"];

export class BoardEditor {
  #host = Object.assign(document.createElement("div"), { className: "workshop-picture" });
  /** @type {import("../../board/board.js").Board | null} */
  #picture = null;
  #drawn = "";
  /** @type {Place | null} */
  #held = null;
  #alike = true;
  /** @type {{variant: string, board: any}[]} */
  #history = [];
  #stock;
  #variants;
  #redraw;

  /** @param {Stock} stock @param {Variants} variants @param {() => void} redraw */
  constructor(stock, variants, redraw) {
    this.#stock = stock;
    this.#variants = variants;
    this.#redraw = redraw;
  }

  async open() {
    this.#picture = await createBoard(this.#host, fetchDrawing, {
      rules: this.#stock.presets.original,
      onTap: (target) => this.#tap(target),
      onDragStart: (target) =>
        this.#hold(this.#at(target).find(({ id }) => id === this.#held?.id) ?? this.#at(target)[0]),
      onDrop: (_, to) => (to && this.#held ? this.#put(this.#held, to.square) : this.#hold(null)),
    });
  }

  close() {
    this.#picture?.destroy();
  }

  get #board() {
    return this.#variants.current.rules.board;
  }

  /** What stands on a square; for a gate's door, that gate's foot.
   * @param {Target} target */
  #at({ square, gate }) {
    const here = placesOf(this.#board).filter((place) => place.square === square);
    const foot = here.filter(({ kind, player }) => kind === `gate${gate?.gate}.foot` && player === gate?.player);
    return foot.length ? foot : here;
  }

  /** @param {Place | null | undefined} place */
  #hold(place) {
    this.#held = place ?? null;
    this.#redraw();
  }

  /** A second tap on a square takes the next thing that stands there.
   * @param {Target} target */
  #tap(target) {
    const held = this.#held;
    if (held && held.square !== target.square) return this.#put(held, target.square);
    const here = this.#at(target);
    this.#hold(here[here.findIndex(({ id }) => id === held?.id) + 1]);
  }

  /** @param {Place} place @param {string} square */
  #put(place, square) {
    const board = this.#board;
    if (!destinations(board, place).includes(square)) {
      return toast(t(place.kind === "spring" ? "workshop.spring_refused" : "workshop.wrong_ring"));
    }
    this.#change(moved(board, place, square, this.#alike));
  }

  /** @param {any} board */
  #change(board) {
    const before = this.#board;
    this.#variants.change({ board });
    this.#history.push({ variant: this.#variants.current.id, board: before });
    this.#hold(null);
  }

  #undo() {
    this.#variants.change({ board: this.#history.pop()?.board });
    this.#hold(null);
  }

  #syncPicture() {
    const { id, rules } = this.#variants.current;
    const key = JSON.stringify([id, rules]);
    if (key !== this.#drawn) {
      this.#drawn = key;
      this.#held = null;
      this.#history = this.#history.filter(({ variant }) => variant === id);
      this.#picture?.setRules(rules).catch((error) => toast(explain(error)));
    }
    const held = this.#held;
    this.#picture?.setMarks({
      labels: true,
      cursor: held?.square,
      draggable: placesOf(rules.board).map(({ square }) => square),
      reach: Object.fromEntries((held ? destinations(rules.board, held) : []).map((square) => [square, null])),
    });
  }

  template() {
    this.#syncPicture();
    const { boards } = this.#stock;
    const board = this.#board;
    const places = placesOf(board);
    /** @type {[string, string][]} */
    const shapes = Object.keys(boards).map((name) => [name, t(`term.board.${name}`)]);
    const shape = Object.keys(boards).find((name) => JSON.stringify(boards[name]) === JSON.stringify(board));
    shapes.push(...(shape ? [] : [/** @type {[string, string]} */ (["", t("workshop.own_board")])]));
    return html`<div class="workshop-board">
      <div class="stack">
        <p class="workshop-advice" role="status">
          ${this.#held ? t("workshop.holding", { place: nameOf(this.#held) }) : t("workshop.drag")}
        </p>
        ${this.#host}
      </div>
      <div class="card stack">
        <div class="row workshop-line">
          ${selectField(t("term.option.board"), shapes, shape ?? "", (name) => this.#change(boards[name]))}
          <button class="button" ?disabled=${!this.#history.length} @click=${() => this.#undo()}>
            ${icon("undo")}${t("workshop.undo")}
          </button>
        </div>
        ${this.#shape()}
        <label class="check" ?hidden=${!hasThirds(board)}
          ><input type="checkbox" .checked=${this.#alike} @change=${() => (this.#alike = !this.#alike)} />
          ${t("workshop.alike")}</label
        >
        <details open>
          <summary>${t("workshop.springs")}</summary>
          <div class="workshop-places">
            ${places.filter(({ player }) => !player).map((place) => this.#spring(place))}
          </div>
          <div class="row">${COLOURS.map((colour) => this.#adder(colour))}</div>
          ${
            this.#variants.current.rules.middle_springs
              ? nothing
              : html`<p class="muted small">${t("workshop.dry")}</p>`
          }
        </details>
        ${[1, 2, 3].map(
          (player) =>
            html`<details>
              <summary><img src=${emblemUrl(player)} alt="" />${t("workshop.player", { player })}</summary>
              <div class="workshop-places">
                ${places
                  .filter((place) => place.player === player)
                  .map((place) => this.#field(place, t(`workshop.place.${place.kind}`)))}
              </div>
            </details>`,
        )}
      </div>
    </div>`;
  }

  #shape() {
    const board = this.#board;
    /** @type {(label: string, values: number[], chosen: number, next: (value: number) => unknown) => unknown} */
    const field = (label, values, chosen, next) =>
      selectField(
        label,
        values.map((value) => [String(value), String(value)]),
        String(chosen),
        (value) => this.#change(next(Number(value))),
      );
    return html`<div class="workshop-shape">
        ${field(t("workshop.sides"), SIDES, board.sides, (sides) => withSides(board, sides))}
        ${["outer", "middle", "final"].map((name, ring) =>
          field(t(`workshop.ring.${name}`), lengthsFor(board, ring), board.side_lengths[ring], (length) =>
            evenBoard(board.sides, board.side_lengths.with(ring, length)),
          ),
        )}
      </div>
      <p class="muted small">${t("workshop.shape_help")}</p>`;
  }

  /** @param {Place} place @param {unknown} label */
  #field(place, label) {
    /** @type {[string, string][]} */
    const squares = destinations(this.#board, place).map((square) => [square, square]);
    return selectField(label, squares, place.square, (square) => this.#put(place, square));
  }

  /** @param {Place} place */
  #spring(place) {
    const remove = () => this.#change(withSpring(this.#board, place.square, null));
    return html`<div class="workshop-spring">
      ${this.#field(place, html`<img src=${orbUrl(place.colour)} alt="" />${nameOf(place)}`)}
      <button
        class="button quiet square"
        aria-label=${t("workshop.remove_spring", { square: place.square })}
        @click=${remove}
      >
        ${icon("trash")}
      </button>
    </div>`;
  }

  /** The spring goes on a free square at once, and is held there, ready to be moved.
   * @param {string} colour */
  #adder(colour) {
    const add = () => {
      const taken = new Set(placesOf(this.#board).map(({ square }) => square));
      const free = freeSpringSquares(this.#board);
      const square = free.find((each) => !taken.has(each)) ?? free[0];
      if (!square) return toast(t("workshop.spring_refused"));
      this.#change(withSpring(this.#board, square, colour));
      this.#hold(placesOf(this.#board).find((place) => place.kind === "spring" && place.square === square));
    };
    return html`<button
      class="button"
      aria-label=${t("workshop.add_spring", { colour: t(`term.colour.${colour}`) })}
      @click=${add}
    >
      +<img src=${orbUrl(colour)} alt="" />
    </button>`;
  }
}

/** @param {Place} place */
function nameOf({ kind, player, colour }) {
  if (kind === "spring") return t("workshop.spring", { colour: t(`term.colour.${colour}`) });
  return t("workshop.players_place", { place: t(`workshop.place.${kind}`), player });
}
