/** Which puzzles this browser has solved, the day's puzzle, and the streak of days. */

import { keptPuzzles } from "../../kept/keys.js";

const DAY_MS = 86_400_000;

/** Days since 1970, by the player's own calendar. */
function today() {
  return Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / DAY_MS);
}

/** @template T @param {T[]} puzzles */
export function dailyOf(puzzles) {
  return puzzles[today() % puzzles.length];
}

export function solvedIds() {
  return new Set(Object.keys(keptPuzzles.read().solved));
}

export function solvedToday() {
  return today() in keptPuzzles.read().days;
}

/** Today is not missed until it is over. */
export function streak() {
  const { days } = keptPuzzles.read();
  const last = today() in days ? today() : today() - 1;
  let count = 0;
  while (last - count in days) count++;
  return count;
}

/** @param {string} id */
export function noteRevealed(id) {
  const all = keptPuzzles.read();
  keptPuzzles.write({ revealed: { ...all.revealed, [id]: today() } });
}

/** It doesn't count on a day when its answer was shown. @param {string} id @param {boolean} daily */
export function noteSolved(id, daily) {
  const { solved, days, revealed } = keptPuzzles.read();
  if (revealed[id] === today()) return;
  keptPuzzles.write({
    solved: { ...solved, [id]: true },
    days: daily ? { ...days, [today()]: true } : days,
  });
}
