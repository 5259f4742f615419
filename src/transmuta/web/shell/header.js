import { myTurns } from "../online/turns.js";
import { asset } from "../base/assets.js";
import { html, nothing, render } from "../base/html.js";
import { icon } from "../base/icons.js";
import { route } from "../base/address.js";
import { languageButton } from "../base/language-button.js";
import { t } from "../base/words.js";

const LINKS = ["tutorial", "rules"];

export function drawHeader() {
  const [here] = route();
  const turns = myTurns();
  render(
    html`<a class="brand" href="#/" aria-label="Transmuta">
        <img src=${asset(`art/favicon.svg`)} alt="" width="28" height="28" /><span>Transmuta</span>
      </a>
      ${
        turns.length
          ? html`<a
              class="header-turn"
              href=${turns.length > 1 && here !== "start" ? "#/" : `#/game/${turns[0]}`}
              aria-label=${t("online.turns", { count: turns.length })}
              >${icon("bell")}<span>${t("online.your_turn")}</span>${turns.length > 1 ? turns.length : nothing}</a
            >`
          : nothing
      }
      <nav aria-label=${t("shell.navigation")}>
        ${LINKS.map(
          (name) =>
            html`<a class="button quiet" href="#/${name}" aria-current=${here === name ? "page" : nothing}
              >${t(`shell.link.${name}`)}</a
            >`,
        )}
        ${languageButton()}
      </nav>`,
    /** @type {HTMLElement} */ (document.getElementById("header")),
  );
}
