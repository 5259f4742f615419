/** The strategy guide: each principle, what ignoring it costs, and a position to try. */

import { setTitle } from "../../base/address.js";
import { html, render } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { loadStyle } from "../../base/styles.js";
import { language, percent, rulesName, t } from "../../base/words.js";
import { call } from "../../transport/app.js";

/** @param {HTMLElement} root */
export default async function (root) {
  const [principles] = await Promise.all([call("principles", {}), loadStyle("screens/strategy/strategy.css")]);
  setTitle(root, t("strategy.title"));
  render(
    html`<div class="page stack">
      <h1>${t("strategy.title")}</h1>
      <p class="muted">${t("strategy.about")}</p>
      <ol class="principles">
        ${principles.map(({ id, rules, won, games }) => {
          const measure = { won: percent(won), games: games.toLocaleString(language()), rules: rulesName(rules) };
          return html`<li class="card stack">
            <h2 id="principle-${id}">${t(`strategy.${id}.title`)}</h2>
            <p>${t(`strategy.${id}.text`)}</p>
            <p class="small muted">${t(`strategy.${id}.ignored`)} ${t("strategy.measured", measure)}</p>
            <a class="button" href="#/puzzles/principle/${id}" aria-describedby="principle-${id}"
              >${icon("puzzle")}${t("strategy.try")}</a
            >
          </li>`;
        })}
      </ol>
    </div>`,
    root,
  );
}
