/** The log of a game, and the recap of what a player missed. */

import { t } from "../../base/words.js";
import { html, render } from "../../base/html.js";
import { emblem, ownerOf } from "../names.js";
import { narrate } from "./narration.js";

/** @import {GameEvent, View} from "../types.js" */
/** @typedef {{event: GameEvent & {stand_in?: boolean}, classes: Record<string, string>}} Line */

const MOST_LINES = 300;
const RECAP_LETTERS = 125;

/** The events that a recap tells, weightiest first. */
const NEWS = [
  "player_out",
  "turned_lethal",
  "gate_opened",
  "duel_ended",
  "transmuted",
  "recruited",
  "came_back",
  "sacrificed",
  "deposited",
  "harvested",
  "took",
];
const AFTERMATH = ["orb_stolen", "orb_returned", "orb_destroyed", "downed", "removed", "freed"];
const WEIGHTY = new Set([...NEWS.slice(0, NEWS.indexOf("came_back")), "won"]);

export class Log {
  /** @type {Line[]} */
  #lines = [];
  /** A list that grows at its end, so it is kept by hand and never drawn twice. */
  element = Object.assign(document.createElement("ol"), { className: "log-lines" });

  /** The class that each piece had in its last duel. @type {Record<string, string>} */
  #fought = {};

  clear() {
    this.#fought = {};
    this.#lines = [];
    this.element.replaceChildren();
  }

  /**
   * @param {GameEvent[]} events
   * @param {View} view the table after them
   * @returns {string[]} their words
   */
  add(events, view) {
    const lines = withClasses(events.slice(-MOST_LINES), view);
    // A piece that is removed is level 1 at once, but fell as what it was.
    for (const line of lines) {
      const { sides, type } = line.event;
      if (sides) this.#fought = Object.fromEntries(sides.map((side) => [side.piece, side.piece_class]));
      else if (!AFTERMATH.includes(type)) this.#fought = {};
      line.classes = { ...line.classes, ...this.#fought };
    }
    this.#lines = [...this.#lines, ...lines].slice(-MOST_LINES);
    return this.#draw(lines, view);
  }

  /** @param {View} view */
  reword(view) {
    this.element.replaceChildren();
    this.#draw(this.#lines, view);
  }

  /**
   * The main things that happened since `player` last ended a turn.
   * @param {View} view
   * @param {number} player
   */
  recap(view, player) {
    const since = this.#lines.findLastIndex(({ event }) => event.type === "turn_ended" && event.player === player);
    return this.#lines
      .slice(since + 1)
      .filter(({ event }) => NEWS.includes(event.type))
      .sort((a, b) => NEWS.indexOf(a.event.type) - NEWS.indexOf(b.event.type))
      .map(({ event, classes }) => narrate(event, view, classes) ?? "")
      .reduce((recap, line) => (recap && recap.length + line.length > RECAP_LETTERS ? recap : `${recap} ${line}`), "")
      .trim();
  }

  /**
   * @param {Line[]} lines
   * @param {View} view
   */
  #draw(lines, view) {
    const texts = [];
    for (const { event, classes } of lines) {
      const text = narrate(event, view, classes);
      if (!text) continue;
      const item = document.createElement("li");
      const actor = event.piece ?? event.winner ?? event.challenger;
      item.dataset.player = String(event.player ?? (actor ? ownerOf(actor) : 0));
      if (event.type === "turn_started") {
        item.className = "log-turn";
        render(html`${emblem(event.player)}<b>${text}</b>${t("table.round", { round: event.round })}`, item);
      } else {
        item.className = WEIGHTY.has(event.type) ? "weighty" : "";
        item.textContent = text;
        if (event.stand_in)
          item.append(
            " ",
            Object.assign(document.createElement("i"), { className: "log-stand-in", textContent: t("log.stand_in") }),
          );
      }
      this.element.append(item);
      texts.push(text);
    }
    while (this.element.childElementCount > MOST_LINES) this.element.firstElementChild?.remove();
    return texts;
  }
}

/**
 * Works back from the present, so that an old line names a piece as it was then.
 * @param {GameEvent[]} events
 * @param {View} view
 * @returns {Line[]}
 */
function withClasses(events, view) {
  let classes = Object.fromEntries(view.state.pieces.map((piece) => [piece.id, piece.class]));
  return events
    .toReversed()
    .map((event) => {
      if (event.type === "transmuted") classes = { ...classes, [event.piece]: event.old_class };
      for (const side of event.sides ?? []) classes = { ...classes, [side.piece]: side.piece_class };
      return { event, classes };
    })
    .reverse();
}
