/** How a comparison stands, and what it found. */

import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { language, t } from "../../base/words.js";

/** @import {ComparisonProgress as Progress} from "../../transport/protocol.js" */

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, amount] = seconds < 90 ? ["second", seconds] : ["minute", seconds / 60];
  return Math.ceil(amount).toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
}

/** @param {Progress} progress @param {string} address @param {unknown} measured says under which rules */
export function results({ status, played, planned, seconds_left, names, rows, findings }, address, measured) {
  const report = `${address}/report?lang=${language()}`;
  const [done, total] = [played, planned].map((games) => games.toLocaleString(language()));
  const left = seconds_left === null ? "" : t("workshop.left", { time: duration(seconds_left) });
  const title = t("workshop.against", { a: names[0], b: names[1] });
  return html`<section class="card stack workshop-results" data-status=${status}>
    <h2>${title}</h2>
    ${measured}
    ${
      status === "running"
        ? html`<progress max=${planned || 1} .value=${played} aria-label=${t("workshop.status.running")}></progress>`
        : nothing
    }
    <p class="muted">
      ${t(`workshop.status.${status}`)} ${t("workshop.played", { done, total })}
      ${status === "running" ? left : nothing}
    </p>
    ${
      status === "done"
        ? html`<div class="row">
              <a class="button primary" href=${report} target="_blank">${icon("book")}${t("workshop.read_report")}</a>
              <a class="button" href=${report} download="report.html"
                >${icon("download")}${t("workshop.save_report")}</a
              >
              <a class="button" href="${address}/games" download>${icon("download")}${t("workshop.save_games")}</a>
            </div>
            <ul class="workshop-findings">
              ${findings.map(
                ({ headline, text, flag, source }) =>
                  html`<li>
                    <b>${headline}</b>
                    <p>${text}</p>
                    ${
                      flag
                        ? html`<p class="workshop-flag">${icon("flag")} ${t("workshop.disagree")} ${flag}</p>`
                        : nothing
                    }
                    <p class="muted small">${source}</p>
                  </li>`,
              )}
            </ul>`
        : nothing
    }
    ${rows.length ? table(title, names, rows, status === "done") : nothing}
  </section>`;
}

/**
 * Verdicts wait for the last game, since looking again and again would raise false alarms.
 * @param {string} title @param {string[]} names @param {Progress["rows"]} rows @param {boolean} final
 */
function table(title, names, rows, final) {
  const head = [t("workshop.measure"), ...names, t("workshop.difference"), ...(final ? [t("workshop.verdict")] : [])];
  return html`<div class="workshop-scroll" tabindex="0" role="group" aria-label=${title}>
    <table class="data">
      <tr>
        ${head.map((text) => html`<th scope="col">${text}</th>`)}
      </tr>
      ${rows.map(
        ({ cells: [measure, ...cells], real }) =>
          html`<tr class=${final && real ? "real" : ""}>
            <th scope="row">${measure}</th>
            ${cells.slice(0, head.length - 1).map((text) => html`<td>${text}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
