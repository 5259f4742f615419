/** Whether a table has the gold button. It is settled when the table is first opened, until the player says. */

import { keptIntroduced, keptResults, keptTables } from "../kept/keys.js";
import { changeSettings, settings } from "../kept/settings.js";

/** @import {View} from "../table/types.js" */

const A_GAME = "game";
const BEGINNERS = ["random", "easy"];

/** @param {View} view @param {boolean} stalls a search would hold every move up for seconds */
export function isGuided(view, stalls) {
  if (!view.hints || !view.id || !view.mine.length) return false;
  const table = keptTables.of(view.id);
  const guided = table.read().guided;
  if (guided !== undefined) return guided;
  const first = !keptIntroduced.read().terms.includes(A_GAME) && !keptResults.read().results.length;
  const rivals = view.seats.filter(({ player }) => !view.mine.includes(player));
  const easy = rivals.length > 0 && rivals.every(({ bot }) => BEGINNERS.includes(bot ?? ""));
  const usual = settings.guidance && !stalls && (first || easy);
  table.write({ guided: usual });
  return usual;
}

/** Turned off, it stays off in later games too. @param {View} view @param {boolean} guided */
export function setGuided(view, guided) {
  keptTables.of(view.id ?? "").write({ guided });
  changeSettings({ guidance: guided });
}

export function noteGamePlayed() {
  const { terms } = keptIntroduced.read();
  if (!terms.includes(A_GAME)) keptIntroduced.write({ terms: [...terms, A_GAME] });
}
