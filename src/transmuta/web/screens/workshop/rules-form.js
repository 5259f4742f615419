/** A field for each option, grouped as the rules are. */

import { icon } from "../../base/icons.js";
import { toast } from "../../base/toast.js";
import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { classNames } from "./class-names.js";

/**
 * @import {Option, Stock} from "./variants.js"
 * @typedef {{target: HTMLInputElement}} Change
 * @typedef {(value: unknown) => void} Setter
 */

/** By the sections of the rules. Whatever is in none of them goes with the classes. */
const GROUPS = { orbs: ["1", "2", "3", "4"], duels: ["6", "8"], transmuting: ["5", "11"], classes: [] };
const ANYWHERE = "anywhere";
const FIRST_REACH = 5;

/** @param {Option} option */
function groupOf({ rule }) {
  const found = Object.entries(GROUPS).find(([, sections]) => sections.some((n) => n === rule.split(".")[0]));
  return found?.[0] ?? "classes";
}

/**
 * @param {Stock} stock
 * @param {any} rules
 * @param {any} base the preset that they started from
 * @param {(options: Record<string, unknown>) => void} change
 */
export function rulesForm(stock, rules, base, change) {
  /** @param {Option} option */
  const row = (option) => {
    const { name } = option;
    const label = t(`term.option.${name}`);
    const changed = String(rules[name]) !== String(base[name]);
    /** @type {Setter} */
    const set = (value) => change({ [name]: value });
    const doubt = option.reading && t("rulepage.doubtful", { question: t(`rulepage.question.${name}`) });
    const text = html`<div class="workshop-about">
      ${option.type === "classes" ? label : html`<label for="option-${name}">${label}</label>`}
      <small id="help-${name}">${t(`term.option.${name}.help`)}</small>
      ${doubt ? html`<small>${doubt}</small>` : nothing}
    </div>`;
    const was = t("workshop.was", { value: worded(base[name]) });
    return html`<div class="workshop-option ${option.type} ${changed ? "changed" : ""}">
      ${text}
      ${
        changed
          ? html`<button class="button quiet small" aria-label="${label}: ${was}" @click=${() => set(base[name])}>
              ${icon("undo")}${was}
            </button>`
          : nothing
      }
      ${control(stock, option, rules[name], set)}
    </div>`;
  };
  return html`<div class="workshop-rules">
    ${Object.keys(GROUPS).map(
      (group) =>
        html`<section class="card">
          <h2>${t(`workshop.group.${group}`)}</h2>
          ${stock.options.filter((option) => groupOf(option) === group).map(row)}
        </section>`,
    )}
    ${classNames(stock.classes, rules.class_names ?? {}, change)}
  </div>`;
}

/** @param {unknown} value */
export function worded(value) {
  if (typeof value === "boolean") return t(value ? "workshop.yes" : "workshop.no");
  if (Array.isArray(value)) return value.map((kind) => t(`term.class.${kind}`)).join(", ") || t("workshop.none");
  return value === ANYWHERE ? t("workshop.anywhere") : String(value);
}

/** @param {Stock} stock @param {Option} option @param {any} value @param {Setter} set */
function control({ classes }, option, value, set) {
  const { name, type } = option;
  if (type === "classes") {
    /** @param {string} kind */
    const toggle = (kind) => set(classes.filter((each) => value.includes(each) !== (each === kind)));
    return html`<div class="row" role="group" aria-label=${t(`term.option.${name}`)}>
      ${classes.map((kind) => tick(t(`term.class.${kind}`), value.includes(kind), () => toggle(kind)))}
    </div>`;
  }
  if (type === "switch") {
    return html`<span class="check"
      ><input
        type="checkbox"
        id="option-${name}"
        aria-describedby="help-${name}"
        .checked=${value}
        @change=${() => set(!value)}
    /></span>`;
  }
  const anywhere = value === ANYWHERE;
  return html`${
    type === "reach" ? tick(t("workshop.anywhere"), anywhere, () => set(anywhere ? FIRST_REACH : ANYWHERE)) : nothing
  }
  ${numberField(option, value, set)}`;
}

/** @param {string} label @param {boolean} checked @param {() => void} toggle */
function tick(label, checked, toggle) {
  return html`<label class="check small"
    ><input type="checkbox" .checked=${checked} @change=${toggle} />${label}</label
  >`;
}

/** @param {Option} option @param {number | string} value @param {Setter} set */
function numberField({ name, low, high }, value, set) {
  const shown = value === ANYWHERE ? "" : String(value);
  /** Only once it is whole: on the way to 50, the field holds 5. @param {Change} event */
  const entered = ({ target }) => {
    if (target.value && target.checkValidity()) return set(target.valueAsNumber);
    if (!target.checkValidity()) toast(t("workshop.range", { name: t(`term.option.${name}`), low, high }));
    target.value = shown;
  };
  return html`<input
    type="number"
    id="option-${name}"
    aria-describedby="help-${name}"
    inputmode="numeric"
    placeholder=${value === ANYWHERE ? "∞" : ""}
    min=${low}
    max=${high}
    .value=${shown}
    @change=${entered}
  />`;
}
