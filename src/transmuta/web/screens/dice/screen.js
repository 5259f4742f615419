/** `#/dice/ID`: each player's rolls, beside the range that fair dice give. */

import { emblem, seatName } from "../../online/names.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { icon } from "../../base/icons.js";
import { setTitle } from "../../base/address.js";
import { loadStyle } from "../../base/styles.js";
import { t, tenths } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";

/** @import {PlayersRolls as Tally, Tally as Row} from "../../transport/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [id = "none"]) {
  const [players] = await Promise.all([
    call("tables/dice", { id }),
    loadStyle("online/online.css"),
    loadStyle("screens/dice/dice.css"),
  ]);
  setTitle(root, t("rolls.title"));
  render(
    html`<div class="page stack">
      <div class="row"><a class="button" href="#/game/${id}">${icon("back")} ${t("rolls.back")}</a></div>
      <h1>${t("rolls.title")}</h1>
      <p class="rolls-lead">${t(IN_BROWSER ? "rolls.by_browser" : "rolls.by_server")} ${t("rolls.lead")}</p>
      <div class="rolls-players">${players.map((tally) => card(tally, players))}</div>
    </div>`,
    root,
  );
}

/**
 * @param {Tally} tally
 * @param {Tally[]} everyone one scale serves them all, so that they can be compared
 */
function card(tally, everyone) {
  const [low, high] = tally.mean_range.map(tenths);
  const charts = () =>
    html`<p>${t("rolls.summary", { count: tally.rolls, mean: tenths(tally.mean ?? 0), low, high })}</p>
      ${chart(
        t("rolls.total"),
        tally.totals,
        everyone.flatMap((other) => other.totals),
      )}
      ${chart(
        t("rolls.face"),
        tally.faces,
        everyone.flatMap((other) => other.faces),
      )}`;
  return html`<section class="card stack" data-player=${tally.player}>
    <h2 class="row">${emblem(tally.player)} <bdi>${seatName(tally)}</bdi></h2>
    ${tally.rolls ? charts() : html`<p class="muted">${t("rolls.none")}</p>`}
  </section>`;
}

/**
 * @param {string} heading
 * @param {Row[]} rows
 * @param {Row[]} scaledWith
 */
function chart(heading, rows, scaledWith) {
  const most = Math.max(1, ...scaledWith.flatMap(({ count, high }) => [count, high]));
  return html`<table class="rolls-chart">
    <thead>
      <tr>
        <th scope="col">${heading}</th>
        <th scope="col" colspan="2">${t("rolls.times")}</th>
        <th scope="col">${t("rolls.fair")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(({ value, count, low, high }) => {
        const outside = count < low || count > high;
        const places = `--low:${low / most};--high:${high / most};--count:${count / most}`;
        return html`<tr ?data-outside=${outside}>
          <th scope="row">${value}</th>
          <td class="rolls-count">
            ${count}${outside ? html`<span class="visually-hidden"> ${t("rolls.outside")}</span>` : nothing}
          </td>
          <td class="rolls-cell"><span class="rolls-track" .style=${places}></span></td>
          <td class="muted">${low}–${high}</td>
        </tr>`;
      })}
    </tbody>
  </table>`;
}
