/** Where the game comes from, and what it is made with. */

import { asset } from "../../base/assets.js";
import { figureUrl } from "../../board/art.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { setTitle } from "../../base/address.js";
import { loadStyle } from "../../base/styles.js";
import { t } from "../../base/words.js";
import { html, render } from "../../base/html.js";

const RULEBOOK = "gonzalocastellanosingelmo.blogspot.com";
const FIGURES = ["bearer", "sacrifice", "protector", "angel"];
const SHIPPED = [
  { name: "lit-html", licence: "BSD-3-Clause", file: "lit-html.LICENSE.txt" },
  { name: "Source Sans", licence: "SIL Open Font License 1.1", file: "source-sans.LICENSE.txt" },
  { name: "Cinzel", licence: "SIL Open Font License 1.1", file: "cinzel.LICENSE.txt" },
];

/** @param {HTMLElement} root */
export default async function (root) {
  const [{ version, libraries }] = await Promise.all([call("credits", {}), loadStyle("screens/about/about.css")]);
  /** @type {(name: string, licence: unknown) => unknown} */
  const row = (name, licence) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${licence}</td>
    </tr>`;
  setTitle(root, t("about.heading"));
  render(
    html`<div class="page narrow stack about">
      <h1>${t("about.heading")}</h1>
      <p>${t("about.what")}</p>
      <div class="about-figures">
        ${FIGURES.map((name) => html`<img src=${figureUrl(name)} alt=${t(`term.class.${name}`)} />`)}
      </div>
      <h2>${t("about.rulebook")}</h2>
      <p>${t("about.published")} <a href="https://${RULEBOOK}" rel="noreferrer">${RULEBOOK}</a>.</p>
      <p>${t("about.independent")} <a href="#/rules">${t("about.read_rules")}</a>.</p>
      <h2>${t("about.art")}</h2>
      <p>${t("about.inspiration")}</p>
      <p>${t("about.original_art")}</p>
      <h2>${t("about.licences")}</h2>
      <p>${t("about.licence", { version })}</p>
      <table class="data small">
        <caption>
          ${t("about.in_page")}
        </caption>
        ${SHIPPED.map(({ name, licence, file }) => row(name, html`<a href=${asset(`vendor/${file}`)}>${licence}</a>`))}
      </table>
      <table class="data small">
        <caption>
          ${
            IN_BROWSER
              ? html`<a href=${asset("vendor/runtime.LICENSE.txt")}>${t("about.in_engine")}</a>`
              : t("about.on_server")
          }
        </caption>
        ${libraries.map(({ name, licence }) => row(name, licence))}
      </table>
    </div>`,
    root,
  );
}
