/** What the end screen of a live game offers: the next step first. */

import { LADDER, botFaced, recordAgainst } from "../../kept/results.js";
import { attempt } from "../../base/attempt.js";
import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { pack } from "../../base/packing.js";
import { go } from "../../base/address.js";
import { shareLink } from "../../shell/share.js";
import { botName, listOf, rulesName, t } from "../../base/words.js";
import { winnerOf } from "../../table/sheets/ending.js";
import { playerName } from "../../table/names.js";
import { call } from "../../transport/app.js";
import { createTable, placeOf, saveRecord } from "../../transport/tables.js";
import { tournamentEnding } from "./tournament.js";

/** @import {Connection} from "../../transport/connection.js" */
/** @import {View} from "../../transport/view.js" */

/** @param {View} view @param {Connection} connection */
export function ending(view, connection) {
  const bot = botFaced(view);
  const beaten = winnerOf(view) === view.mine[0] ? bot : null;
  const record = bot && view.preset ? recordAgainst(view.preset, bot) : null;
  const seated = view.mine.length > 0 && !view.tournament;
  const rematch = () => attempt(connection.rematch().then((following) => go(placeOf(following))));
  return html`${
      view.rematch && view.online && seated
        ? html`<p class="ending-news" role="alert">${t("online.rematch_offered")}</p>`
        : nothing
    }
    ${
      bot && view.preset && winnerOf(view)
        ? html`<p class="ending-news">
            ${t("ending.record", {
              level: botName(bot),
              rules: rulesName(view.preset),
              ...record,
            })}
            ${record?.guided ? t("ending.guided_wins", { count: record.guided }) : nothing}
          </p>`
        : nothing
    }
    ${beaten ? nextStep(view, beaten) : nothing} ${view.tournament ? tournamentEnding(view) : nothing}
    ${
      seated
        ? html`<button class="button ${beaten ? "" : "primary"}" @click=${rematch}>${t("ending.rematch")}</button>`
        : nothing
    }
    <a class="button" href="#/">${t("ending.new_game")}</a>
    <a class="button" href="#/replay/${view.id}/review">${icon("hint")}${t("ending.review")}</a>
    <a class="button" href="#/replay/${view.id}">${icon("play")}${t("ending.replay")}</a>
    <button class="button" @click=${() => attempt(share(view))}>${icon("share")}${t("ending.share")}</button>
    <button class="button" @click=${() => attempt(saveRecord(view.id))}>
      ${icon("download")}${t("table.download")}
    </button>`;
}

/** @param {View} view @param {string} beaten */
function nextStep(view, beaten) {
  const bot = LADDER[LADDER.indexOf(beaten) + 1];
  if (!bot) return html`<a class="button primary" href="#/puzzles">${icon("puzzle")}${t("ending.try_puzzle")}</a>`;
  const seats = view.seats.map(({ kind, name }) => (kind === "bot" ? { kind, bot } : { kind, name }));
  /** @param {{currentTarget: HTMLButtonElement}} event */
  const start = async ({ currentTarget: button }) => {
    button.disabled = true;
    button.disabled = await attempt(createTable({ seats, rules: view.rules, clock: view.clock?.seconds }).then(go));
  };
  return html`<button class="button primary" @click=${start}>${t("ending.try_bot", { level: botName(bot) })}</button>`;
}

/** The link holds the whole game. @param {View} view */
async function share(view) {
  const winner = winnerOf(view);
  const rivals = view.seats.filter(({ player }) => player !== winner);
  const params = {
    rules: rulesName(view.preset, view.rules.name),
    round: view.state.round,
    player: winner && playerName(view, winner),
    rivals: listOf(rivals.map(({ player, bot }) => (bot ? botName(bot) : playerName(view, player)))),
  };
  const key = !winner
    ? "ending.shared_unfinished"
    : view.mine.length === 1 && view.mine[0] === winner
      ? "ending.shared_won"
      : "ending.shared";
  const { text } = await call("tables/record", { id: view.id });
  await shareLink(t("ending.share"), `/replay/record/${await pack(text)}`, t(key, params));
}
