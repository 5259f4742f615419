/** This browser's record against each bot. It outlasts the games themselves. */

import { keptResults } from "./keys.js";
import { newMark } from "./marks.js";

/** @import {ListedTable} from "../transport/protocol.js" */
/** @typedef {Pick<ListedTable, "id" | "ending" | "seats" | "mine" | "preset" | "resumed">} Played */

export const LADDER = ["random", "easy", "medium", "hard"];

/** The strongest rival, if one person played the whole game against our bots. @param {Played} game */
export function botFaced({ seats, mine, resumed }) {
  const levels = seats.filter(({ player }) => !mine.includes(player)).map(({ bot }) => LADDER.indexOf(bot ?? ""));
  return mine.length === 1 && !resumed && !levels.includes(-1) ? LADDER[Math.max(...levels)] : null;
}

/** @param {(Played & {winner: number | null})[]} games */
export function noteResults(games) {
  const counted = games.filter((game) => game.winner && game.preset && botFaced(game));
  if (!counted.length) return;
  const { results } = keptResults.read();
  const noted = new Set(results.flatMap(({ game, marks }) => [game, ...marks]).filter(Boolean));
  const news = counted
    .filter((game) => !noted.has(game.id) && !noted.has(game.ending))
    .map((game) => ({
      game: game.id,
      outcome: `${game.preset} ${botFaced(game)} ${endOf(game)}`,
      marks: [game.ending || newMark()],
    }));
  if (news.length) keptResults.write({ results: [...results, ...news] });
}

/** @param {Played & {winner: number | null}} game */
function endOf({ winner, mine: [player], seats }) {
  return winner !== player ? "lost" : seats[player - 1].advised ? "guided" : "won";
}

/** @param {Played} game @param {number | null} winner */
export function noteResult(game, winner) {
  noteResults([{ ...game, winner }]);
}

/** @param {string} preset @param {string} bot */
export function recordAgainst(preset, bot, { results } = keptResults.read()) {
  const count = (/** @type {string} */ end) =>
    results.filter(({ outcome }) => outcome === `${preset} ${bot} ${end}`).length;
  return { won: count("won"), lost: count("lost"), guided: count("guided") };
}
