/** The time that is left for the turn, and for a tournament's round. */

import { html, nothing } from "../../base/html.js";
import { language, t } from "../../base/words.js";
import { minutesAndSeconds, roundClock, secondsUntil } from "../../online/countdown.js";
import { seatName } from "../../online/names.js";
import { DAY } from "../../shell/pace-field.js";

/** @import {View} from "../../transport/view.js" */

const HURRY_SECONDS = 10;
const HOUR = 3600;

/** @param {View} view */
export function clock(view) {
  const round = view.round_ends === null ? nothing : roundClock(view.round_ends);
  return html`<span class="online-clocks">${turnClock(view)}${round}</span>`;
}

/** @param {View} view */
function turnClock({ clock, seats, mine, waiting }) {
  if (!clock?.player || waiting) return nothing;
  const left = Math.min(clock.seconds, secondsUntil(clock.ends));
  const own = mine.length === 1 && mine[0] === clock.player;
  const whose = own ? t("online.clock_yours") : t("online.clock_of", { name: seatName(seats[clock.player - 1]) });
  return html`<span
    class="online-clock"
    role="timer"
    aria-label=${whose}
    title=${whose}
    ?data-hurry=${left <= HURRY_SECONDS}
    >${time(left)}</span
  >`;
}

/** @param {number} seconds */
function time(seconds) {
  if (seconds < HOUR) return minutesAndSeconds(seconds);
  const [unit, size] = seconds > 2 * DAY ? ["day", DAY] : ["hour", HOUR];
  return (Math.floor((10 * seconds) / size) / 10).toLocaleString(language(), {
    style: "unit",
    unit,
    unitDisplay: "narrow",
  });
}
