/** A variant's own names for the classes, in each language. */

import { figureUrl } from "../../board/art.js";
import { html } from "../../base/html.js";
import { LANGUAGES, t } from "../../base/words.js";

const LONGEST = 24;

/**
 * @param {string[]} classes
 * @param {Record<string, Record<string, string>>} names
 * @param {(options: Record<string, unknown>) => void} change
 */
export function classNames(classes, names, change) {
  /** @param {string} kind @param {string} lang @param {string} name */
  const rename = (kind, lang, name) => {
    const own = Object.entries({ ...names[kind], [lang]: name.trim() }).filter(([, text]) => text);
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
        </div>`,
    )}
  </section>`;
}
