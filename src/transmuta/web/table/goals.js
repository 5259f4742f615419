/** Where each piece was sent beyond its roll. Kept with the game, so a reload doesn't forget. */

import { recall, remember } from "../shell/settings.js";

/** @typedef {{square: string, target?: string}} Goal a square, or a rival wherever it goes */

const KEY = "transmuta.goals";
const FORMAT = 1;

export class Goals {
  /** @type {Record<string, Goal>} */
  all = {};
  /** @type {Record<string, Goal>[]} */
  #earlier = [];
  #game;

  /** @param {string | undefined} game its id, if it is a saved game */
  constructor(game) {
    this.#game = game;
    const kept = recall(KEY);
    if (game && kept?.format === FORMAT && kept.game === game) this.all = kept.goals;
  }

  /**
   * Notes one gesture, so that `undo` can take it back.
   * @param {string | undefined} piece the piece that walked, if one did
   * @param {Goal | null} goal
   */
  note(piece, goal) {
    this.#earlier.push(this.all);
    if (!piece) return;
    const others = Object.entries(this.all).filter(([id]) => id !== piece);
    this.#keep(Object.fromEntries(goal ? [...others, [piece, goal]] : others));
  }

  undo() {
    this.#keep(this.#earlier.pop() ?? this.all);
  }

  /** @param {Record<string, Goal>} goals */
  #keep(goals) {
    this.all = goals;
    if (this.#game) remember(KEY, { format: FORMAT, game: this.#game, goals });
  }
}
