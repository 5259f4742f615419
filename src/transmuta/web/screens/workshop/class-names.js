/** A variant's own names for the classes, in each language. */

import { figureUrl } from "../../board/art.js";
import { html, nothing } from "../../base/html.js";
import { LANGUAGES, t } from "../../base/words.js";

const LONGEST = 24;

/**
 * @param {string[]} classes
 * @param {Record<string, Record<string, string>>} names
 * @param {(options: Record<string, unknown>) => void} change
 */
export function classNames(classes, names, change) {
  /** A plural or a gender goes with its name. @param {string} kind @param {string} key @param {string} word */
  const rename = (kind, key, word) => {
    const words = { ...names[kind], [key]: word.trim() };
    const own = Object.entries(words).filter(([each, text]) => text && words[each.slice(0, 2)]);
    const all = Object.entries({ ...names, [kind]: Object.fromEntries(own) }).filter(
      ([, each]) => Object.keys(each).length,
    );
    change({ class_names: all.length ? Object.fromEntries(all) : undefined });
  };
  return html`<section class="card stack workshop-names">
    <h2>${t("workshop.class_names")}</h2>
    <p class="muted small">${t("workshop.class_names_help")}</p>
    ${["bearer", ...classes].map(
      (kind) =>
        html`<div role="group" aria-label=${t(`term.class.${kind}`)}>
          <span><img src=${figureUrl(kind)} alt="" />${t(`term.class.${kind}`)}</span>
          ${LANGUAGES.map(
            (lang) =>
              html`<input
                lang=${lang}
                maxlength=${LONGEST}
                aria-label="${t(`term.class.${kind}`)}: ${t(`print.answer.${lang}`)}"
                placeholder=${t(`print.answer.${lang}`)}
                .value=${names[kind]?.[lang] ?? ""}
                @change=${(/** @type {any} */ event) => rename(kind, lang, event.target.value)}
              />`,
          )}
          ${LANGUAGES.map((lang) => grammar(kind, lang, names[kind] ?? {}, rename))}
        </div>`,
    )}
  </section>`;
}

/**
 * @param {string} kind @param {string} lang @param {Record<string, string>} words
 * @param {(kind: string, key: string, word: string) => void} rename
 */
function grammar(kind, lang, words, rename) {
  if (!words[lang]) return nothing;
  const name = words[lang];
  const set = (/** @type {string} */ part) => (/** @type {any} */ event) =>
    rename(kind, `${lang}_${part}`, event.target.value);
  const gender = html`<select aria-label=${t("workshop.gender", { name })} @change=${set("gender")}>
    ${Object.entries({ "": `la ficha ${name}`, masculine: `el ${name}`, feminine: `la ${name}` }).map(
      ([value, text]) => html`<option value=${value} .selected=${value === (words.es_gender ?? "")}>${text}</option>`,
    )}
  </select>`;
  return html`<div class="workshop-grammar" lang=${lang}>
    <input
      maxlength=${LONGEST}
      aria-label=${t("workshop.plural", { name })}
      placeholder=${t("workshop.plural", { name })}
      .value=${words[`${lang}_plural`] ?? ""}
      @change=${set("plural")}
    />
    ${lang === "es" ? gender : nothing}
  </div>`;
}
