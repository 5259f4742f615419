/** A tournament for everyone to see: the standings and every game. It never shows a secret. */

import { eraseEntrant } from "../../online/erasing.js";
import { expiry } from "../../online/expiry.js";
import { emblem } from "../../online/names.js";
import { gameToPlay } from "../../online/next-game.js";
import { paceName, paceRules } from "../../shell/pace-field.js";
import { canAskToNotify } from "../../online/turns.js";
import { attempt } from "../../base/attempt.js";
import { ask } from "../../base/dialog.js";
import { saveFile } from "../../base/files.js";
import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { entrantName, listOf, rulesName, t } from "../../base/words.js";
import { call } from "../../transport/app.js";
import { leaveTournament, partIn } from "../../transport/tournaments.js";

/** @import {TournamentGame, TournamentNow} from "../../transport/protocol.js" */
/** @import {RoundTimer} from "./round-timer.js" */

const EXPORTS = /** @type {const} */ ([
  ["workbook", "results.xlsx"],
  ["standings", "standings.csv"],
  ["games", "games.csv"],
  ["records", "records.zip"],
]);

/** How a game is decided if its round has a length. @param {number | null} minutes */
export function timeRules(minutes) {
  return minutes
    ? html`<p class="muted small tournament-pace">
        ${t("tournament.lasts", { count: minutes })} ${t("tournament.on_time_rules")}
      </p>`
    : nothing;
}

/** @param {TournamentNow} now @param {unknown} buttons @param {RoundTimer} [countdown] */
export function heading(now, buttons, countdown) {
  const round = t(now.held ? "tournament.round_over" : "tournament.round_of", now);
  const stage = now.status === "playing" ? round : t(`tournament.status.${now.status}`);
  const facts = [
    t(`tournament.format.${now.format}`),
    rulesName(now.preset, now.variant),
    now.clock ? t("tournament.pace", { pace: paceName(now.clock) }) : [],
  ];
  return html`<header class="tournament-head">
    <div>
      <h1><bdi>${now.name || t("tournament.title")}</bdi></h1>
      <p class="muted"><b role="status">${stage}</b> · ${facts.flat().join(" · ")}</p>
    </div>
    ${countdown?.element}
    <div class="row">${buttons}</div>
  </header>`;
}

/** @param {TournamentNow} now @param {RoundTimer} countdown @param {() => void} redraw */
export function standingsPage(now, countdown, redraw) {
  const { name, organiser } = partIn(now.id);
  const manage = organiser
    ? html`<a class="button" href="#/tournament/${now.id}/manage">${t("tournament.manage")}</a>`
    : nothing;
  /** @param {typeof EXPORTS[number][1]} file */
  const save = async (file) => saveFile(file, await call(`tournaments/${file}`, { id: now.id }));
  return html`<div class="page stack tournament">
    ${heading(now, manage, countdown)} ${name ? ownCard(now, name, redraw) : nothing} ${timeRules(now.minutes)}
    <div class="tournament-columns">
      <section class="card stack">
        <h2>${t("ending.standings")}</h2>
        ${table(now, name)}
      </section>
      <div class="stack">
        ${rounds(now, () => nothing)}
        <div class="row">
          ${EXPORTS.map(
            ([key, file]) =>
              html`<button class="button quiet" @click=${() => attempt(save(file))}>
                ${icon("download")}${t(`tournament.export.${key}`)}
              </button>`,
          )}
          ${
            name
              ? html`<button class="button quiet" @click=${() => eraseEntrant(now.id).then(redraw)}>
                  ${icon("trash")}${t("online.erase")}
                </button>`
              : nothing
          }
        </div>
        ${expiry(now.expires, "tournament")}
      </div>
    </div>
  </div>`;
}

/** @param {TournamentNow} now @param {string} name @param {() => void} redraw */
function ownCard(now, name, redraw) {
  const game = gameToPlay(now);
  const withdrawn = now.standings.find((place) => place.name === name)?.withdrawn;
  const resting = now.status === "playing" && now.byes.some((bye) => bye.round === now.round && bye.name === name);
  const wait = withdrawn ? "withdrawn" : now.held ? "held" : resting ? "bye" : now.status;
  const leave = async () => {
    const title = t("tournament.not_me");
    if (
      await ask({ title, text: t("tournament.not_me_help", { name }), yes: t("tournament.forget_link"), danger: true })
    )
      leaveTournament(now.id);
    redraw();
  };
  return html`<section class="card row tournament-own">
    <p><b>${t("tournament.you_are", { name })}</b> ${game ? nothing : t(`tournament.wait.${wait}`)}</p>
    ${game ? html`<a class="button primary" href="#/game/${game.id}">${t("tournament.play", game)}</a>` : nothing}
    ${
      now.status !== "over" && canAskToNotify()
        ? html`<button class="button" @click=${() => Notification.requestPermission()}>
            ${icon("bell")}${t("online.notify")}
          </button>`
        : nothing
    }
    <button class="button quiet" @click=${leave}>${t("tournament.not_me")}</button>
    ${
      now.clock && now.status !== "over" && !withdrawn
        ? html`<small class="muted tournament-pace">${paceRules(now.clock).join(" ")}</small>`
        : nothing
    }
  </section>`;
}

/** @param {TournamentNow} now @param {string | undefined} own */
function table({ standings, format, status }, own) {
  const breaks = [format === "swiss" ? "buchholz" : "direct", "beaten"];
  return html`<table class="data tournament-table">
    <thead>
      <tr>
        <th scope="col" aria-label=${t("tournament.column.rank")}>#</th>
        ${["name", "points", "played"].map((column) => html`<th scope="col">${t(`tournament.column.${column}`)}</th>`)}
        ${breaks.map((column) => html`<th scope="col" class="tie-break">${t(`tournament.column.${column}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${standings.map(
        (place) =>
          html`<tr aria-current=${place.name === own}>
            <td>
              ${
                status === "over" && place.rank === 1
                  ? html`<span role="img" aria-label="1">${icon("trophy")}</span>`
                  : place.rank
              }
            </td>
            <th scope="row">
              <bdi>${entrantName(place.name)}</bdi>
              ${place.withdrawn ? html`<small class="muted">${t("tournament.column.withdrawn")}</small>` : nothing}
            </th>
            <td><b>${place.points}</b></td>
            <td>${place.played}</td>
            ${place.tie_breaks.map((value) => html`<td class="tie-break muted">${value}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** The latest round first. @param {TournamentNow} now @param {(game: TournamentGame) => unknown} extra */
export function rounds({ games, byes }, extra) {
  return [...new Set(games.map(({ round }) => round))].toReversed().map((round, age) => {
    const resting = byes.filter((bye) => bye.round === round).map(({ name }) => entrantName(name));
    const own = games.filter((game) => game.round === round);
    return html`<details class="card" ?open=${!age || own.some(({ status }) => status === "playing")}>
      <summary>${t("table.round", { round })}</summary>
      <ul class="tournament-games">
        ${own.map((game) => html`<li>${gameLink(game)}${extra(game)}</li>`)}
      </ul>
      ${
        resting.length
          ? html`<p class="muted small">${t("tournament.resting", { names: listOf(resting) })}</p>`
          : nothing
      }
    </details>`;
  });
}

/** @param {TournamentGame} game */
function stageOf({ names, status, winner, settled, on_time: onTime, awaited }) {
  if (settled) return t("tournament.game.settled");
  const absent = listOf(awaited.map((player) => names[player - 1]));
  if (awaited.length === names.length)
    return t(status === "playing" ? "tournament.unopened" : "tournament.nobody_came");
  if (status === "playing" && absent) return t("tournament.awaiting", { names: absent });
  if (onTime) return t(winner ? "tournament.game.on_time" : "tournament.level_on_time");
  return t(`tournament.game.${status}`);
}

/** @param {TournamentGame} game */
function gameLink(game) {
  const { id, names, winner, status } = game;
  return html`<a href="#/game/${id}" data-status=${status}>
    ${names.map(
      (name, seat) =>
        html`<span class=${winner === seat + 1 ? "won" : ""}
          >${emblem(seat + 1)}<bdi>${entrantName(name)}</bdi>${
            winner === seat + 1
              ? html`<span role="img" aria-label=${t("tournament.column.winner")}>${icon("crown")}</span>`
              : nothing
          }</span
        >`,
    )}
    <small>${stageOf(game)}</small>
  </a>`;
}
