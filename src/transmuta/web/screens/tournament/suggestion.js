/** Rules, rounds and a length for the time that an organiser has. docs/tournaments.md gives the method. */

import { selectField } from "../../base/fields.js";
import { html, nothing } from "../../base/html.js";
import { t } from "../../base/words.js";

/** @import {Preset} from "../../transport/protocol.js" */
/** @import {Form} from "./entrant-list.js" */

const LESSONS = [0, 30, 40, 45, 50, 55, 60, 75, 90, 120, 180];
/** In minutes: handing out the links; and a round's last turns, with the change of tables. */
const SETTING_UP = 5;
const BETWEEN_ROUNDS = 3;
const TURN_SECONDS = 60;
/** People who are learning take longer than a game's estimate. */
const LEEWAY = 1.5;

/** @param {Form} form @param {number} entrants @param {Preset[]} presets */
function suggested({ lesson, players }, entrants, presets) {
  const likely = (/** @type {string} */ rules) => presets.find(({ name }) => name === rules)?.minutes[players] ?? 0;
  const time = lesson - SETTING_UP;
  const fitting = Math.max(1, Math.floor(time / (likely("ascent") + BETWEEN_ROUNDS)));
  const everyone = players === 2 ? entrants - 1 + (entrants % 2) : Infinity;
  /** @type {Form["format"]} */
  const format = everyone <= fitting ? "round_robin" : "swiss";
  const rounds = format === "swiss" ? Math.min(fitting, Math.ceil(Math.log2(entrants))) : everyone;
  const minutes = Math.floor(time / rounds) - BETWEEN_ROUNDS;
  const rules = minutes >= LEEWAY * likely("original") ? "original" : "ascent";
  return { rules, format, rounds, minutes, clock: TURN_SECONDS };
}

/**
 * @param {Form} form
 * @param {number} entrants
 * @param {Preset[]} presets
 * @param {(changes: Partial<Form>) => void} change
 */
export function suggestion(form, entrants, presets, change) {
  const field = selectField(
    t("tournament.lesson"),
    LESSONS.map((count) => [String(count), count ? t("tournament.minutes", { count }) : t("tournament.no_limit")]),
    String(form.lesson),
    (minutes) => change({ lesson: Number(minutes) }),
  );
  if (!form.lesson) return field;
  if (entrants < form.players)
    return html`${field}
      <p class="muted small">${t("tournament.suggest_later")}</p>`;
  const plan = suggested(form, entrants, presets);
  const isTaken = Object.entries(plan).every(([key, value]) => form[/** @type {keyof Form} */ (key)] === value);
  const words = { rules: t(`term.preset.${plan.rules}`), format: t(`tournament.format.${plan.format}`) };
  return html`${field}
    <div class="row tournament-suggestion">
      <p>${t("tournament.suggestion", { ...plan, ...words, count: plan.rounds })}</p>
      ${
        isTaken
          ? nothing
          : html`<button type="button" class="button" @click=${() => change(plan)}>${t("tournament.take")}</button>`
      }
    </div>`;
}
