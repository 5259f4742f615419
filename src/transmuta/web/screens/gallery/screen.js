/** The figures, large, along their lines of evolution. */

import { figureUrl } from "../../board/art.js";
import { html, render } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { setTitle } from "../../base/address.js";
import { loadStyle } from "../../base/styles.js";
import { t } from "../../base/words.js";

const ROWS = [["collector", "queen"], ["warrior", "elite"], ["protector", "angel"], ["sacrifice"]];

/** @param {string} name @param {number} level */
function statue(name, level) {
  return html`<figure class="gallery-statue" data-level=${level}>
    <img src=${figureUrl(name)} alt="" width="280" height="280" />
    <figcaption>
      <small>${t("gallery.level", { level })}</small>
      <h2>${t(`term.class.${name}`)}</h2>
      <p>${t(`gallery.figure.${name}`)}</p>
    </figcaption>
  </figure>`;
}

/** @param {HTMLElement} root */
export default async function (root) {
  await loadStyle("screens/gallery/gallery.css");
  setTitle(root, t("gallery.title"));
  const arrow = html`<span class="gallery-arrow">${icon("walk")}</span>`;
  render(
    html`<div class="page stack gallery">
      <header class="gallery-head">
        <div class="stack">
          <h1>${t("gallery.title")}</h1>
          <p>${t("gallery.beauty")}</p>
          <p>${t("gallery.death")}</p>
        </div>
        ${statue("bearer", 1)}
      </header>
      ${ROWS.map(
        (row) =>
          html`<section class="card gallery-line">
            <img class="gallery-root" src=${figureUrl("bearer")} alt=${t("term.class.bearer")} />
            ${row.map((name, step) => [arrow, statue(name, step + 2)])}
          </section>`,
      )}
      <p class="muted small">${t("gallery.credit")}</p>
    </div>`,
    root,
  );
}
