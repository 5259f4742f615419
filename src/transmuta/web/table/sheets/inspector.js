/** The card that explains whatever is pointed at, and a piece's ranges on the board. */

import { icon } from "../../base/icons.js";
import { percent, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { choiceButton } from "../dock/buttons.js";
import { choreAt, pathTo, walkTo } from "../choices.js";
import { explainPiece, explainSeat, explainSquare } from "./explanations.js";
import { figure, pieceName, pieceOf } from "../names.js";

/** @import {Explanation} from "./explanations.js" */
/** @import {Table} from "../table.js" */
/** @import {Target} from "../types.js" */
/** @typedef {{explain: () => Explanation, piece?: string | null, square?: string}} Subject */

export class Inspector {
  /**
   * Stays until it is closed.
   * @type {Subject | null}
   */
  #pinned = null;
  /**
   * Follows the pointer.
   * @type {Subject | null}
   */
  #pointed = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Target | null} target */
  point(target) {
    this.#pointed = target && this.#subject(target);
  }

  /** @param {Target} target */
  pin(target) {
    this.#pin(this.#subject(target));
  }

  /** @param {string} piece */
  pinPiece(piece) {
    this.pin({ piece, square: pieceOf(this.#table.view.state, piece)?.square ?? "" });
  }

  /** @param {number} player */
  pinSeat(player) {
    this.#pin({ explain: () => explainSeat(this.#table.view, player) });
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  pinText(title, text) {
    this.#pin({ explain: () => ({ title, lines: [text] }) });
  }

  close() {
    this.#pinned = this.#pointed = null;
    this.#table.draw();
  }

  marks() {
    const { guide, view } = this.#table;
    const piece = pieceOf(view.state, (this.#pinned ?? this.#pointed)?.piece);
    const ranges = piece && (this.#pinned || piece.player !== guide?.player) && this.#table.danger.ranges?.[piece.id];
    if (!ranges) return {};
    return piece.player === guide?.player ? { aura: ranges.aura } : { threat: ranges.threat, aura: ranges.aura };
  }

  card() {
    const subject = this.#pinned ?? this.#pointed;
    if (!subject) return nothing;
    const { title, lines, figure: pieceClass } = subject.explain();
    return html`<aside class="inspector ${this.#pinned ? "pinned" : ""}" aria-label=${t("table.explanation")}>
      <h2>${pieceClass ? figure(pieceClass) : nothing}${title}</h2>
      ${[...lines, ...this.#threatLines(subject.piece)].map((line) => html`<p>${line}</p>`)}
      ${
        this.#pinned
          ? html`<div class="choices">${this.#buttons(subject.square)}</div>
              <button
                class="button quiet square dialog-close"
                aria-label=${t("shell.close")}
                @click=${() => this.close()}
              >
                ${icon("close")}
              </button>`
          : nothing
      }
    </aside>`;
  }

  /** @param {Subject} subject */
  #pin(subject) {
    this.#pinned = subject;
    this.#table.turn.hold();
    const { title, lines } = subject.explain();
    this.#table.announce([title, ...lines].map((text) => (text.endsWith(".") ? text : `${text}.`)).join(" "));
  }

  /**
   * @param {Target} target
   * @returns {Subject}
   */
  #subject(target) {
    const explain = () => {
      const { view } = this.#table;
      const piece = pieceOf(view.state, target.piece);
      const ground = explainSquare(view, target);
      if (!piece) return ground;
      const about = explainPiece(view, piece);
      const special = piece.square === target.square && ground.lines[0] !== t("explain.plain");
      return { ...about, lines: [...about.lines, ...(special ? ground.lines.slice(0, 1) : [])] };
    };
    return { explain, piece: target.piece, square: target.square };
  }

  /** @param {string | undefined} square */
  #buttons(square) {
    const { guide, view, turn } = this.#table;
    const piece = turn.selected;
    if (!guide || !piece || !square || !view.state.steps_left) return nothing;
    if ((pathTo(guide, piece, square)?.length ?? 0) < 2) return nothing;
    return [choreAt(guide, piece, square), walkTo(guide, view.state, piece, square)].map((choice) =>
      choice ? choiceButton(view, choice, { choose: (chosen) => turn.choose(chosen) }) : nothing,
    );
  }

  /** @param {string | null | undefined} id */
  #threatLines(id) {
    const { view, guide } = this.#table;
    const piece = pieceOf(view.state, id);
    const ranges = piece && piece.player !== guide?.player && this.#table.danger.ranges?.[piece.id];
    if (!ranges) return [];
    const mine = view.state.pieces.filter((each) => view.mine.includes(each.player) && ranges.chances[each.id]);
    return [
      ranges.threat.length ? t("explain.threat", ranges) : "",
      ...mine.map((each) =>
        t("explain.threat_to", {
          piece: pieceName(view, each.id),
          chance: percent(ranges.chances[each.id]),
        }),
      ),
    ].filter(Boolean);
  }
}
