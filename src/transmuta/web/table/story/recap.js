/** The main things that happened since a player last played. */

import { narrate } from "./narration.js";

/** @import {GameEvent, View} from "../types.js" */

/** What two lines hold on a phone. */
const LETTERS = 105;

/** The events that a recap tells, weightiest first. */
export const NEWS = `player_out removed turned_lethal gate_opened duel_ended met transmuted recruited came_back
  sacrificed deposited harvested took`.split(/\s+/);

/**
 * The weightiest that fit, in the order in which they happened.
 * @param {GameEvent[]} events @param {View} view @param {number} player
 */
export function recap(events, view, player) {
  const news = events
    .slice(lastPlayed(events, player) + 1)
    .filter(({ type }) => NEWS.includes(type))
    .map((event) => ({ rank: NEWS.indexOf(event.type), text: narrate(event, view, true) ?? "" }));
  let letters = 0;
  const told = news
    .toReversed()
    .sort((a, b) => a.rank - b.rank)
    .filter(({ text }, index) => (letters += text.length + 1) <= LETTERS || !index);
  return news.flatMap((each) => (told.includes(each) ? each.text : [])).join(" ");
}

/**
 * Where the player last ended a turn, other than one that they had to pass.
 * @param {GameEvent[]} events @param {number} player
 */
function lastPlayed(events, player) {
  let [ended, passed] = [-1, false];
  for (const [at, event] of events.entries()) {
    if (event.type === "turn_started" || event.type === "no_roll") passed = event.type === "no_roll";
    else if (event.type === "turn_ended" && event.player === player && !passed) ended = at;
  }
  return ended;
}
