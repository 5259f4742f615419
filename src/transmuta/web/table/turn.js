/** A player's side of a turn: the selected piece, and gestures turned into commands. */

import { explain } from "../base/refusal.js";
import { ask } from "../base/dialog.js";
import { html, nothing } from "../base/html.js";
import { settings } from "../kept/settings.js";
import { sound } from "../base/sounds.js";
import { toast } from "../base/toast.js";
import { t } from "../base/words.js";
import { openAltar } from "./sheets/altar.js";
import { choiceButton } from "./dock/buttons.js";
import { openChallenge } from "./sheets/challenge.js";
import { choreAt, gesture, offered, pathTo, toward, walkTo } from "./choices.js";
import { Goals } from "./goals.js";
import { pieceLabel, pieceName, pieceOf, playerName, sentence } from "./names.js";
import { decoded } from "./places.js";

/** @import {Table} from "./table.js" */
/** @import {Choice, Entry, Guide, Target, View} from "./types.js" */

export const END_PAUSE_MS = 1300;
const GESTURE = /^(move|take|harvest|deposit|transmute|challenge) /;

export class Turn {
  /** @type {string | null} */
  selected = null;
  /**
   * The gesture that was sent and isn't answered yet.
   * @type {(Choice & {path?: string[] | null}) | null}
   */
  pending = null;
  /** Nothing has been played since the roll. */
  untouched = true;
  /** The turn is about to end by itself. */
  ending = false;
  /** A walk to the selected piece, by the one that was selected before. @type {Choice | null} */
  joining = null;
  goals;
  #table;
  #turnKey = "";
  #timer = 0;
  #held = false;
  /** The turn's last gesture was made on this device. */
  #inUse = false;
  /** The player chose the selected piece, or has moved it. */
  #chosen = false;

  /**
   * @param {Table} table
   * @param {string | undefined} game
   */
  constructor(table, game) {
    this.#table = table;
    this.goals = new Goals(game);
  }

  /** Brings the selection and the timers up to date with the table. */
  settle() {
    const { guide, view, options, scenes, hinted, danger } = this.#table;
    if (!guide || view.state.phase !== "act" || scenes.showing) return this.stopTimer();
    const turnKey = `${view.state.round} ${view.state.turn}`;
    if (turnKey !== this.#turnKey) {
      this.#turnKey = turnKey;
      this.selected = this.joining = null;
      this.#chosen = false;
      this.untouched = !view.state.moved;
      this.#held = false;
      this.stopTimer();
    }
    if (!this.selected || !guide.routes[this.selected]) {
      const [first] = offered(guide, view.state, null, this.goals.all);
      this.selected = first?.choice.piece ?? Object.keys(guide.routes)[0] ?? null;
    }
    if (this.pending || this.#timer) return;
    const idle = guide.idle && (!hinted || hinted.choice?.actions[0] === "end");
    const spent = idle && settings.autoEnd && options.autoEnd !== false && this.#inUse && !this.#held;
    if (spent && danger.warning === "") {
      this.ending = true;
      this.#timer = setTimeout(() => this.end(), END_PAUSE_MS);
    }
  }

  /** The table has jumped to another moment, so nothing carries over. */
  restart() {
    this.#turnKey = "";
    this.#inUse = false;
  }

  /** @param {Entry[]} entries played by anyone, on any device */
  hear(entries) {
    if (entries.length) this.joining = null;
    if (entries.some(({ action }) => GESTURE.test(action))) this.#inUse = this.pending !== null;
  }

  stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.ending = false;
  }

  /** Keeps the turn from going on by itself, until the next gesture. */
  hold() {
    this.#held = true;
    this.stopTimer();
    this.#table.draw();
  }

  /** @param {string} piece */
  select(piece) {
    if (!this.#table.guide?.routes[piece]) return this.#table.inspector.pinPiece(piece);
    this.selected = piece;
    this.#chosen = true;
    this.#table.inspector.close();
    this.#table.announce(t("table.selected", { piece: this.#table.board.describe(piece) }));
  }

  /** @param {Target} target */
  tap(target) {
    const { guide, view, inspector } = this.#table;
    if (!guide || view.state.phase !== "act" || !this.selected) {
      const { to_act: player } = view.state;
      if (!guide && player && view.mine.length && !target.piece) {
        toast(t("table.not_your_turn", { player: playerName(view, player) }));
      }
      return inspector.pin(target);
    }
    const piece = pieceOf(view.state, target.piece);
    if (piece && guide.choices.some((choice) => choice.target === piece.id && !choice.far)) {
      return openChallenge(this.#table, this.selected, piece.id);
    }
    if (piece?.player !== guide.player) return this.send(this.selected, target);
    if (piece.id !== this.selected) return this.#tapAlly(guide, this.selected, piece.id, target.square);
    const chore = choreAt(guide, piece.id, target.square);
    const fellow = target.pieces?.find((id) => id !== piece.id && guide.routes[id]);
    if (chore) return this.choose(chore);
    return fellow ? this.select(fellow) : inspector.pin(target);
  }

  /**
   * It may mean to select that piece, or to stand with it.
   * @param {Guide} guide @param {string} piece @param {string} ally @param {string} square
   */
  #tapAlly(guide, piece, ally, square) {
    const { view, options } = this.#table;
    const walk = walkTo(guide, view.state, piece, square);
    const allowed = (options.allow?.(walk.actions) ?? true) === true;
    const join = walk.cost && !walk.far && allowed ? { ...walk, kind: "join", target: ally } : null;
    if (!join || !this.#chosen) {
      this.joining = join;
      return this.select(ally);
    }
    const chore = choreAt(guide, piece, square);
    this.#table.openSheet(pieceLabel(view, ally), (close) => {
      const choose = (/** @type {Choice} */ choice) => (close(), this.choose(choice));
      return html`<div class="choices">
        ${choiceButton(view, join, { choose, primary: true })}
        ${chore ? choiceButton(view, chore, { choose }) : nothing}
        <button class="button" @click=${() => (close(), this.select(ally))}>
          ${t(guide.routes[ally] ? "table.select" : "table.explain", { piece: pieceLabel(view, ally) })}
        </button>
      </div>`;
    });
    this.#table.showPreview(join);
  }

  /**
   * What sending `piece` to `target` would do.
   * @param {string} piece
   * @param {Target} target
   * @returns {Choice | undefined}
   */
  meaning(piece, target) {
    const { guide, view } = this.#table;
    if (!guide) return undefined;
    const rival = pieceOf(view.state, target.piece);
    const chore = choreAt(guide, piece, target.square);
    const duel = rival && toward(guide, view.state, piece, { square: target.square, target: rival.id });
    if (duel && !(duel.far && chore)) return duel;
    return chore ?? walkTo(guide, view.state, piece, target.square);
  }

  /**
   * A tap on a target, or a piece dropped on it.
   * @param {string} piece
   * @param {Target} target
   */
  send(piece, target) {
    const { guide, view } = this.#table;
    const choice = this.meaning(piece, target);
    if (!choice || !guide) return;
    const rival = pieceOf(view.state, target.piece);
    const stuck = choice.far && !view.state.steps_left;
    if (rival && rival.player !== guide.player && (choice.kind === "walk" || stuck)) {
      return openChallenge(this.#table, piece, rival.id);
    }
    return this.choose(stuck ? walkTo(guide, view.state, piece, target.square) : choice);
  }

  /**
   * Plays a choice, after whatever it must show or ask first.
   * @param {Choice} choice
   */
  async choose(choice) {
    const table = this.#table;
    if (choice.kind === "challenge" && choice.target && !choice.far)
      return openChallenge(table, choice.piece, choice.target);
    if (choice.lethal && !choice.far && !(await confirmLethal())) return;
    const [verb, walker, stop] = choice.actions[0]?.split(" ") ?? [];
    const fatal = verb === "move" && table.guide?.fatal?.[walker]?.includes(stop);
    if (fatal && !(await confirmFatal(table.view, walker))) return;
    if (choice.actions.length && !(await this.play(choice))) return;
    const visit = table.guide?.choices.find(
      ({ kind, piece, cost }) => kind === "altar" && piece === choice.piece && !cost,
    );
    const wanted = choice.kind === "altar" || (choice.kind === "offer" && visit?.ready && !choice.advised);
    if (visit && wanted && !choice.far) openAltar(table, choice.piece);
  }

  end() {
    return this.play(gesture("end", ["end"]));
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<boolean>} whether it was played
   */
  async play(choice) {
    const { options, guide, view, introduction, introductions } = this.#table;
    const verdict = options.allow?.(choice.actions) ?? true;
    if (verdict !== true) {
      toast(verdict);
      return false;
    }
    const { piece, square, target, far, cost } = choice;
    const path = cost && guide ? pathTo(guide, piece, square) : null;
    if (introduction) introductions.learn(introduction.term);
    return this.#command(
      { ...choice, path },
      () => options.play?.(choice.actions),
      () => {
        this.#held = this.untouched = false;
        if (!cost) return;
        [this.selected, this.#chosen] = [piece, true];
        this.goals.note(piece, far && !choice.advised ? { square, target } : null, view.length ?? 0);
      },
    );
  }

  undo() {
    const { options, view } = this.#table;
    if (!view.can_undo) return toast(t("table.cannot_undo"));
    this.hold();
    return this.#command(gesture("undo", []), () => options.undo?.());
  }

  /**
   * @param {NonNullable<Turn["pending"]>} choice
   * @param {() => Promise<unknown> | undefined} send
   * @param {() => void} [done]
   */
  async #command(choice, send, done) {
    if (this.pending) return false;
    const turnKey = this.#turnKey;
    this.pending = choice;
    this.stopTimer();
    this.#table.inspector.close();
    try {
      await send();
      if (turnKey === this.#turnKey) done?.();
      return true;
    } catch (/** @type {any} */ error) {
      this.#held = true;
      sound("refused");
      toast(error?.code === "old_version" ? t("table.dropped") : decoded(this.#table.view, explain(error)));
      return false;
    } finally {
      this.pending = null;
      this.#table.draw();
    }
  }
}

/** @param {View} view @param {string} piece */
function confirmFatal(view, piece) {
  return ask({
    title: t("table.fatal_title"),
    text: sentence(view, t("table.fatal_text", { piece: pieceName(view, piece) })),
    yes: t("table.fatal_yes"),
    danger: true,
  });
}

function confirmLethal() {
  return ask({
    title: t("table.lethal_title"),
    text: t("table.lethal_text"),
    yes: t("table.lethal_yes"),
    danger: true,
  });
}
