/** How long a turn may take: seconds in a live game, and days in a slow one. */

import { selectField } from "../base/fields.js";
import { t } from "../base/words.js";
import { IN_BROWSER } from "../transport/app.js";

export const DAY = 86_400;
const PACES = [0, 30, 60, 120, 300, ...(IN_BROWSER ? [] : [DAY, 3 * DAY, 7 * DAY])];

/** @param {number | null} seconds */
export function paceName(seconds) {
  if (!seconds) return t("start.no_clock");
  return seconds < DAY ? t("start.seconds", { seconds }) : t("start.days", { count: seconds / DAY });
}

/** What running out of time means, in a sentence or two. @param {number} seconds */
export function paceRules(seconds) {
  return seconds < DAY
    ? [t("lobby.clock", { seconds })]
    : [t("lobby.slow", { pace: paceName(seconds) }), t("lobby.slow_choices")];
}

/** @param {number} chosen @param {(seconds: number) => unknown} change */
export function paceField(chosen, change) {
  return selectField(
    t("start.clock"),
    PACES.map((seconds) => [String(seconds), paceName(seconds)]),
    String(chosen),
    (seconds) => change(Number(seconds)),
  );
}
