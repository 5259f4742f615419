/** The comparisons that this browser has run, each with the rules that it measured. */

import { go } from "../../base/address.js";
import { attempt } from "../../base/attempt.js";
import { html, nothing } from "../../base/html.js";
import { hasWords, language, t } from "../../base/words.js";
import { sameRules } from "../../kept/variants.js";
import { packRules } from "../../transport/rules.js";
import { worded } from "./rules-form.js";

/** @typedef {ReturnType<typeof import("../../kept/keys.js").keptComparisons.read>["runs"][0]} Run */

/** Each option in which the two sides differed. @param {Run} run */
function differences({ a, b }) {
  if (!a || !b) return t("workshop.past_unknown");
  const changed = Object.keys({ ...a.rules, ...b.rules })
    .filter((name) => hasWords(`term.option.${name}`) && !sameRules({ of: a.rules[name] }, { of: b.rules[name] }))
    .map((name) => {
      const [label, before, after] = [t(`term.option.${name}`), a.rules[name] ?? 0, b.rules[name] ?? 0];
      return before.constructor === Object || after.constructor === Object
        ? t("workshop.past_differs", { label })
        : `${label}: ${worded(before)} → ${worded(after)}`;
    });
  return changed.join("; ") || t("workshop.past_same");
}

/** @param {Run} run @param {boolean} current whether its rules are those that are chosen now */
export function measured(run, current) {
  const read = async (/** @type {NonNullable<Run["a"]>} */ { name, rules }) =>
    go(`/rules/custom/${await packRules({ ...rules, name })}`);
  return html`${current ? nothing : html`<p class="workshop-flag">${t("workshop.past_stale")}</p>`}
    <p>${differences(run)}</p>
    <div class="row">
      ${[run.a, run.b].map((side) =>
        side
          ? html`<button class="button small" @click=${() => attempt(read(side))}>
              ${t("shell.rules_named", { name: side.name })}
            </button>`
          : nothing,
      )}
    </div>`;
}

/** @param {Run[]} runs @param {(id: string) => void} show @param {boolean} open */
export function pastList(runs, show, open) {
  if (!runs.length) return nothing;
  /** @param {Run} run */
  const row = (run) => {
    const { id, a, b, started, players, games } = run;
    const date = new Date(started).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const facts = t("workshop.past_facts", { date, players, games: games.toLocaleString(language()) });
    return html`<li>
      <div>
        <b>${a && b ? t("workshop.against", { a: a.name, b: b.name }) : t("workshop.past_one")}</b>
        <p class="small">${differences(run)}</p>
        ${started ? html`<p class="muted small">${facts}</p>` : nothing}
      </div>
      <button class="button" @click=${() => show(id)}>${t("workshop.past_show")}</button>
    </li>`;
  };
  return html`<details class="card workshop-past" ?open=${open}>
    <summary>${t("workshop.past")} (${runs.length})</summary>
    <ul>
      ${runs.map(row)}
    </ul>
  </details>`;
}
