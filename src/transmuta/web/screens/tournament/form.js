/** The form for a new tournament. What is typed lasts through a reload. */

import { DAY, paceField } from "../../shell/pace-field.js";
import { fileButton } from "../../base/files.js";
import { html, nothing, render } from "../../base/html.js";
import { go, setTitle } from "../../base/address.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { keptNewTournament } from "../../kept/keys.js";
import { t } from "../../base/words.js";
import { Refusal, explain } from "../../base/refusal.js";
import { call } from "../../transport/app.js";
import { readRules } from "../../transport/rules.js";
import { keepPart } from "../../transport/tournaments.js";
import { checkbox } from "../../table/sheets/menu.js";
import { selectField } from "../../base/fields.js";
import { takeDroppedFiles } from "../../shell/dropped.js";
import { EntrantList } from "./entrant-list.js";
import { timeRules } from "./standings.js";
import { suggestion } from "./suggestion.js";

const MOST_ROUNDS = 15;
const LENGTHS = [0, 5, 8, 10, 12, 15, 20, 25, 30, 45, 60];

/** @param {HTMLElement} root */
export async function showForm(root) {
  const { presets } = await call("presets", {});
  const { form } = keptNewTournament.read();
  /** @type {{name: string, rules: any} | null} */
  let file = null;
  let [problem, busy] = ["", false];
  const list = new EntrantList(form, change, draw);

  /** @param {Partial<typeof form>} changes */
  function change(changes) {
    keptNewTournament.write({ form: Object.assign(form, changes) });
    problem = "";
    draw();
  }

  /** @param {() => Promise<unknown>} task */
  async function attempt(task) {
    problem = await task().then(() => "", explain);
    draw();
  }

  /** @param {File} picked */
  function openRules(picked) {
    return attempt(async () => (file = { name: picked.name, rules: (await readRules(picked)).rules }));
  }

  /** @param {Event} event */
  async function create(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await attempt(async () => {
      const entrants = await list.confirmedNames();
      const { name, format, players, rounds, clock, hold } = form;
      if (entrants.length < players) throw new Refusal(422, { message: t("tournament.too_few", { players }) });
      const rules = file?.rules ?? form.rules;
      const plan = {
        name,
        format,
        players,
        rules,
        entrants,
        rounds: (format === "swiss" && rounds) || null,
        clock: clock || null,
        minutes: (clock < DAY && form.minutes) || null,
        hold,
      };
      const { id, organiser } = await call("tournaments", { ...plan, start: false });
      keepPart(id, { organiser, title: name });
      keptNewTournament.forget();
      go(`/tournament/${id}/manage`);
    });
    busy = false;
  }

  function draw() {
    if (!root.isConnected) return;
    setTitle(root, t("tournament.new"));
    /** @type {[string, string][]} */
    const rules = presets.map(({ name }) => [name, t(`term.preset.${name}`)]);
    /** @type {[string, string][]} */
    const rounds = Array.from({ length: MOST_ROUNDS + 1 }, (_, count) => [
      String(count),
      count ? String(count) : t("tournament.enough_rounds"),
    ]);
    /** @type {[string, string][]} */
    const lengths = [...new Set([...LENGTHS, form.minutes])]
      .toSorted((a, b) => a - b)
      .map((count) => [String(count), count ? t("tournament.minutes", { count }) : t("tournament.no_limit")]);
    const length = selectField(t("tournament.length"), lengths, String(form.minutes), (count) =>
      change({ minutes: Number(count) }),
    );
    const isLive = form.clock < DAY;
    render(
      html`<form class="page stack" @submit=${create}>
        <h1>${t("tournament.new")}</h1>
        <p class="muted">${t("tournament.about")}</p>
        <div class="tournament-columns">
          ${list.card()}
          <section class="card stack">
            <label class="field">
              <span>${t("tournament.name")}</span>
              <input
                maxlength="80"
                .value=${form.name}
                @input=${(/** @type {any} */ event) => change({ name: event.target.value })}
              />
            </label>
            ${suggestion(form, list.names().length, presets, (changes) => {
              if (changes.rules) file = null;
              change(changes);
            })}
            <div class="tournament-fields">
              ${selectField(
                t("start.rules"),
                file ? [["", file.name], ...rules] : rules,
                file ? "" : form.rules,
                (name) => ((file = null), change({ rules: name })),
              )}
              ${paceField(form.clock, (clock) => change({ clock }))}
              ${selectField(
                t("tournament.system"),
                [
                  ["round_robin", t("tournament.format.round_robin")],
                  ["swiss", t("tournament.format.swiss")],
                ],
                form.format,
                (format) => change({ format: /** @type {typeof form.format} */ (format) }),
              )}
              ${selectField(
                t("tournament.tables_of"),
                [2, 3].map((count) => [String(count), t("start.player_count", { count })]),
                String(form.players),
                (count) => change({ players: Number(count) }),
              )}
              ${
                form.format === "swiss"
                  ? selectField(t("tournament.rounds"), rounds, String(form.rounds), (count) =>
                      change({ rounds: Number(count) }),
                    )
                  : nothing
              }
              ${isLive ? length : nothing}
            </div>
            <p class="muted small">${t(`tournament.format_help.${form.format}`)}</p>
            ${timeRules(isLive ? form.minutes : null)}
            ${checkbox(t("tournament.hold"), form.hold, (hold) => change({ hold }))}
            ${fileButton(t("start.rules_file"), openRules)}
            <p class="error" role="alert" ?hidden=${!problem}>${problem}</p>
            <button class="button primary">${t("tournament.create")}</button>
          </section>
        </div>
      </form>`,
      root,
    );
  }

  redrawOnLanguage(root, draw);
  await list.read();
  draw();
  return takeDroppedFiles(
    () => t("tournament.list.drop"),
    (dropped) => (/\.toml(\.txt)?$/i.test(dropped.name) ? openRules(dropped) : list.open(dropped)),
  );
}
