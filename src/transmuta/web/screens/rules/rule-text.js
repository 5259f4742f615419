/** The rulebook that the server words, as markup. */

import { asset } from "../../base/assets.js";
import { figureUrl, orbUrl, signUrl } from "../../board/art.js";
import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { diagram } from "./diagrams.js";

/** @import {Grid, Passage, Reading, Rule, Rulebook as Book} from "../../transport/protocol.js" */

const SUMMARY_ART = [
  "signs/winner",
  "figures/bearer",
  "signs/gate",
  "signs/altar",
  "figures/warrior",
  "figures/sacrifice",
];
const PLACES = ["spring", "altar", "gate", "home", "winner"];

/** @param {string} number of a rule or a section */
export function goToRule(number) {
  const rule = document.getElementById(`rule-${number}`);
  rule?.scrollIntoView();
  rule?.focus({ preventScroll: true });
}

/**
 * Makes a link of each rule number in a text.
 * @param {string} text
 */
export function withRuleLinks(text) {
  return text.split(/\b(\d\.\d{1,2})\b/).map((part, index) => {
    /** @param {Event} event */
    const follow = (event) => {
      event.preventDefault();
      goToRule(part);
    };
    return index % 2 ? html`<a href="#/rules/${part}" @click=${follow}>${part}</a>` : part;
  });
}

/** @param {string} name */
function picture(name) {
  return html`<img src=${asset(`art/${name}.svg`)} alt="" loading="lazy" />`;
}

/** @param {Book} book */
export function summary(book) {
  return html`<ol class="rules-summary">
    ${book.summary.map(
      (text, index) =>
        html`<li>
          ${picture(SUMMARY_ART[index] ?? "figures/elite")}
          <p>${text}</p>
        </li>`,
    )}
  </ol>`;
}

export function placesKey() {
  return PLACES.map((name) => html`<span><img src=${signUrl(name)} alt="" />${t(`rulepage.place.${name}`)}</span>`);
}

/**
 * Each class of level 2 beside what it grows into.
 * @param {Book} book
 */
export function classCards({ classes }) {
  const ordered = classes
    .filter(({ level }) => level < 3)
    .flatMap((parent) => [parent, ...classes.filter((each) => each.level === 3 && each.grows_from === parent.key)]);
  return html`<ul class="class-cards">
    ${ordered.map(
      ({ key, name, level, price, orbs, ability }) =>
        html`<li class="card" data-class=${key} data-level=${level}>
          <img src=${figureUrl(key)} alt="" />
          <div>
            <h3>${name} <small class="muted">${t("rulepage.level", { level })}</small></h3>
            <p>${ability}</p>
            <p class="small muted">${[...orbs].map((colour) => html`<img src=${orbUrl(colour)} alt="" />`)} ${price}</p>
          </div>
        </li>`,
    )}
  </ul>`;
}

/**
 * @param {Reading} reading
 * @param {Element} board
 */
export function sections({ book, rules }, board) {
  /** @param {string} source */
  const mark = (source) => html`<b class="source ${source}">${book.legend[source].label}</b>`;
  /** @param {Rule} rule */
  const body = ({ number, title, passages, table, art }) =>
    html`${passages.map((each) => html`<p>${mark(each.source)} ${withRuleLinks(each.text)} ${howToChange(each)}</p>`)}
    ${art.includes("board") ? html`<div class="rule-board">${board}</div>` : diagram(number, rules)}
    ${table ? grid(table, title) : nothing}`;
  /** @param {Rule} rule */
  const article = (rule) =>
    html`<article class="rule" id="rule-${rule.number}" tabindex="-1">
      <h3><span>${rule.number}</span> ${rule.title}</h3>
      <div class="rule-art">${rule.art.filter((name) => name !== "board").map(picture)}</div>
      ${body(rule)}
    </article>`;
  return html`<ul class="rules-legend small">
      ${Object.entries(book.legend).map(([source, { meaning }]) => html`<li>${mark(source)} ${meaning}</li>`)}
    </ul>
    ${book.sections.map(
      ({ number, title, rules: within }) =>
        html`<section id="rule-${number}" tabindex="-1">
          <h2>${number}. ${title}</h2>
          ${within.map((rule) =>
            rule.number === number ? html`<div class="rule">${body(rule)}</div>` : article(rule),
          )}
        </section>`,
    )}`;
}

/** @param {Passage} passage */
function howToChange({ options, fixed }) {
  const notes = options.map((option) => t("rulepage.option", { name: t(`term.option.${option}`) }));
  return (fixed ? [t("rulepage.fixed")] : notes).map((note) => html`<small class="rule-option">${note}</small>`);
}

/**
 * @param {Grid} table
 * @param {string} title
 */
function grid({ head, rows }, title) {
  return html`<div class="rule-table" role="group" aria-label=${title} tabindex="0">
    <table class="data small">
      <thead>
        <tr>
          ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([first, ...rest]) =>
            html`<tr>
              <th scope="row">${first}</th>
              ${rest.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
