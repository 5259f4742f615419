/** Where each piece was sent beyond its roll. Kept with the game, so a reload doesn't forget. */

import { keptGoals } from "../kept/keys.js";

/** @typedef {{square: string, target?: string}} Goal a square, or a rival wherever it goes */

const MOST_UNDONE = 30;
const MOST_GAMES = 20;

export class Goals {
  /** @type {Record<string, Goal>} */
  all = {};
  /** The goals as they were when the game had each `length`. @type {{length: number, goals: Record<string, Goal>}[]} */
  #earlier = [];
  #game;

  /** @param {string | undefined} game its id, if it is a saved game */
  constructor(game) {
    this.#game = game;
    const own = keptGoals.read().games.find((each) => each.game === game);
    if (own) [this.all, this.#earlier] = [own.goals, own.earlier];
  }

  /**
   * @param {string} piece one that has walked
   * @param {Goal | null} goal
   * @param {number} length the game's, before that walk
   */
  note(piece, goal, length) {
    const others = Object.entries(this.all).filter(([id]) => id !== piece);
    this.#earlier = [...this.#earlier, { length, goals: this.all }].slice(-MOST_UNDONE);
    this.#keep(Object.fromEntries(goal ? [...others, [piece, goal]] : others));
  }

  /** Forgets the walks that were undone, on whichever device. @param {number} length */
  rewind(length) {
    const undone = this.#earlier.findIndex((each) => each.length >= length);
    if (undone >= 0) this.#keep(this.#earlier.splice(undone)[0].goals);
  }

  /** @param {Record<string, Goal>} goals */
  #keep(goals) {
    this.all = goals;
    if (!this.#game) return;
    const others = keptGoals.read().games.filter(({ game }) => game !== this.#game);
    const own = { game: this.#game, goals, earlier: this.#earlier };
    keptGoals.write({ games: [own, ...others.slice(0, MOST_GAMES)] });
  }
}
