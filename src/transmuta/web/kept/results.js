/** This browser's record against each bot. It outlasts the games themselves. */

import { keptResults } from "./keys.js";

/** @import {SeatHolder} from "../transport/protocol.js" */
/** @typedef {{id: string, seats: SeatHolder[], mine: number[], preset: string | null, resumed: boolean}} Played */

export const LADDER = ["random", "easy", "medium", "hard"];

/** "preset bot won" or "preset bot lost", by game. @returns {Record<string, string>} */
function results() {
  return keptResults.read().games;
}

/** The strongest rival, if one person played the whole game against our bots. @param {Played} game */
export function botFaced({ seats, mine, resumed }) {
  const levels = seats.filter(({ player }) => !mine.includes(player)).map(({ bot }) => LADDER.indexOf(bot ?? ""));
  return mine.length === 1 && !resumed && !levels.includes(-1) ? LADDER[Math.max(...levels)] : null;
}

/** @param {Played} game @param {number | null} winner */
export function noteResult(game, winner) {
  const bot = winner && game.preset && botFaced(game);
  if (!bot || game.id in results()) return;
  keptResults.write({
    games: { ...results(), [game.id]: `${game.preset} ${bot} ${winner === game.mine[0] ? "won" : "lost"}` },
  });
}

/** @param {string} preset @param {string} bot */
export function recordAgainst(preset, bot) {
  const all = Object.values(results());
  const count = (/** @type {string} */ result) => all.filter((each) => each === `${preset} ${bot} ${result}`).length;
  return { won: count("won"), lost: count("lost") };
}
