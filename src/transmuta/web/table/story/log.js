/** The log of a game. */

import { t } from "../../base/words.js";
import { html, render } from "../../base/html.js";
import { emblem, ownerOf } from "../names.js";
import { narrate } from "./narration.js";
import { NEWS, recap } from "./recap.js";

/** @import {GameEvent, View} from "../types.js" */
/** @typedef {GameEvent & {stand_in?: boolean}} Line */

const MOST_LINES = 300;
const WEIGHTY = new Set([...NEWS.slice(0, NEWS.indexOf("came_back")), "won"]);

export class Log {
  /** @type {Line[]} */
  #lines = [];
  /** A list that grows at its end, so it is kept by hand and never drawn twice. */
  element = Object.assign(document.createElement("ol"), { className: "log-lines" });

  clear() {
    this.#lines = [];
    this.element.replaceChildren();
  }

  /**
   * @param {GameEvent[]} events
   * @param {View} view
   * @returns {string[]} their words
   */
  add(events, view) {
    const lines = events.slice(-MOST_LINES);
    this.#lines = [...this.#lines, ...lines].slice(-MOST_LINES);
    return this.#draw(lines, view);
  }

  /** @param {View} view */
  reword(view) {
    this.element.replaceChildren();
    this.#draw(this.#lines, view);
  }

  /** @param {View} view @param {number} player */
  recap(view, player) {
    return recap(this.#lines, view, player);
  }

  /**
   * @param {Line[]} lines
   * @param {View} view
   */
  #draw(lines, view) {
    const texts = [];
    for (const event of lines) {
      const text = narrate(event, view);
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
