/** Time that is running out. */

import { html } from "../base/html.js";
import { icon } from "../base/icons.js";
import { t } from "../base/words.js";

const LAST_MINUTE = 60;

/** @param {number} ends a time as `Date.now` gives it */
export function secondsUntil(ends) {
  return Math.max(0, Math.ceil((ends - Date.now()) / 1000));
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** What is left of a tournament's round. @param {number} ends */
export function roundClock(ends) {
  const [left, label] = [secondsUntil(ends), t("tournament.round_clock")];
  return html`<span
    class="online-clock online-round-clock"
    role="timer"
    aria-label=${label}
    title=${label}
    ?data-hurry=${left <= LAST_MINUTE}
    >${icon("flag")}${minutesAndSeconds(left)}</span
  >`;
}
