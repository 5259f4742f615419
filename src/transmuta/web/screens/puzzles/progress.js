/** Which puzzles this browser has solved, the day's puzzle, and the streak of days. */

import { keptPuzzles } from "../../kept/keys.js";

const DAY_MS = 86_400_000;

/** Days since 1970, by the player's own calendar. */
export function today() {
  return Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / DAY_MS);
}

/** @template T @param {T[]} puzzles @param {number} day */
export function dailyOf(puzzles, day) {
  return puzzles[day % puzzles.length];
}

export function solvedIds() {
  return new Set(Object.keys(keptPuzzles.read().solved));
}

/** Whether that day's puzzle is solved. */
export function solvedOn(day = today()) {
  return day in keptPuzzles.read().days;
}

/** Today is not missed until it is over. */
export function streak() {
  const { days } = keptPuzzles.read();
  const last = today() in days ? today() : today() - 1;
  let count = 0;
  while (last - count in days) count++;
  return count;
}

/** Solving it earns nothing on a day when its answer was shown. @param {string} id @param {number} day */
export function revealedOn(id, day) {
  return keptPuzzles.read().revealed[id] === day;
}

/** @param {string} id @param {number} day on which it was opened */
export function noteRevealed(id, day) {
  keptPuzzles.write({ revealed: { ...keptPuzzles.read().revealed, [id]: day } });
}

/** @param {string} id @param {number} day on which it was opened @param {boolean} daily */
export function noteSolved(id, day, daily) {
  const { solved, days } = keptPuzzles.read();
  if (!revealedOn(id, day))
    keptPuzzles.write({ solved: { ...solved, [id]: true }, days: daily ? { ...days, [day]: true } : days });
}
