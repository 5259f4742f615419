/** The start page's list of games, to go on with or to look back at. */

import { keep, known } from "../../kept/seats.js";
import { listGames, placeOf, saveRecord } from "../../transport/tables.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { icon } from "../../base/icons.js";
import { language, listOf, onLanguage, rulesName, t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";
import { attempt } from "../../base/attempt.js";
import { codeForm } from "../../online/code-form.js";
import { noteResults } from "../../kept/results.js";
import { onTurns } from "../../online/turns.js";
import { keptList } from "../../kept/keys.js";
import { myTournaments } from "../../transport/tournaments.js";
import { recordTable } from "./record.js";
import { seatName } from "../../online/names.js";

/** @import {ListedTable as Listed} from "../../transport/protocol.js" */

const erasing = () => import("../../online/erasing.js");

const SHOWN_AT_FIRST = 4;
const REMATCH_SECONDS = 7 * 86_400;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {HTMLElement} element
 * @param {string[]} presets
 * @param {boolean} owner this is the user of the machine that runs the server
 * @returns {Promise<() => void>} the cleanup
 */
export async function mountMyGames(element, presets, owner) {
  /** @type {Listed[]} */
  let games = IN_BROWSER ? keptList.read().games : [];
  /** @type {{id: string, title: string}[]} */
  let onThisMachine = [];
  let problem = "";
  const fetchGames = async () => {
    try {
      // The machine's own user is sent every game, and a tournament has many that they never opened.
      [games, problem] = [(await listGames()).filter(({ id, tournament }) => !tournament || known(id).seen), ""];
      noteResults(games);
      if (owner) onThisMachine = await call("tournaments/all", {});
      if (IN_BROWSER) keptList.write({ games });
    } catch (error) {
      problem = explain(error);
    }
  };
  const refresh = () => fetchGames().then(draw);

  /** @param {Listed[]} listed */
  const list = (listed) =>
    html`<ul class="online-games">
      ${listed.map((game) => row(game, waitsForRematch(game, games), refresh))}
    </ul>`;

  function draw() {
    const watched = games.filter((game) => !game.mine.length && !game.owned && !game.hosted);
    const own = games.filter((game) => !watched.includes(game));
    const going = own
      .filter(
        (game) =>
          (game.status === "playing" && !isOut(game)) || game.status === "lobby" || waitsForRematch(game, games),
      )
      .toSorted((one, other) => Number(isMyTurn(other)) - Number(isMyTurn(one)));
    const ended = own.filter((game) => !going.includes(game));
    // An import may have brought the secrets of a server's tournaments to the site.
    const mine = IN_BROWSER ? [] : myTournaments();
    const tournaments = [...mine, ...onThisMachine.filter(({ id }) => !mine.some((own) => own.id === id))];
    const more = going.slice(SHOWN_AT_FIRST);
    render(
      html`<section class="online-mine stack" aria-label=${t("online.my_games")}>
        ${games.length || tournaments.length ? html`<h2>${t("online.my_games")}</h2>` : nothing}
        ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
        ${tournaments.map((tournament) => tournamentRow(tournament, owner, refresh))}
        ${going.length ? list(going.slice(0, SHOWN_AT_FIRST)) : nothing}
        ${
          more.length
            ? html`<details>
                <summary>${t("online.more_games", { count: more.length })}</summary>
                ${list(more)}
              </details>`
            : nothing
        }
        ${
          ended.length
            ? html`<details>
                <summary>${t("online.ended_games", { count: ended.length })}</summary>
                ${list(ended)}
              </details>`
            : nothing
        }
        ${
          watched.length
            ? html`<details>
                <summary>${t("online.watched_games", { count: watched.length })}</summary>
                ${list(watched)}
              </details>`
            : nothing
        }
        ${recordTable(presets)} ${IN_BROWSER ? nothing : codeForm()}
      </section>`,
      element,
    );
  }

  if (IN_BROWSER) void refresh();
  else await fetchGames();
  draw();
  const onReturn = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", onReturn);
  const stops = [onLanguage(draw), onTurns(refresh)];
  return () => {
    document.removeEventListener("visibilitychange", onReturn);
    for (const stop of stops) stop();
  };
}

/**
 * @param {ReturnType<typeof myTournaments>[0]} tournament
 * @param {boolean} owner
 * @param {() => Promise<void>} refresh
 */
function tournamentRow({ id, title, organiser }, owner, refresh) {
  const name = title || t("tournament.title");
  const remove = async () => (await erasing()).removeTournament(id, owner).then(refresh);
  return html`<div class="start-tournament">
    <a class="button" href="#/tournament/${id}${organiser ? "/manage" : ""}">${icon("trophy")}<bdi>${name}</bdi></a>
    <button class="button quiet square" aria-label=${t("tournament.remove", { name })} @click=${remove}>
      ${icon("trash")}
    </button>
  </div>`;
}

/** @param {Listed} game */
function isMyTurn({ status, mine, to_act: player }) {
  return status === "playing" && mine.includes(player ?? 0);
}

/** The others play on. @param {Listed} game */
function isOut({ mine, out }) {
  return mine.length > 0 && mine.every((player) => out?.includes(player));
}

/** A rival has offered one, and this browser has not been to it. @param {Listed} game @param {Listed[]} games */
function waitsForRematch({ rematch, mine, owned, updated }, games) {
  const recent = updated > Date.now() / 1000 - REMATCH_SECONDS;
  return (
    Boolean(rematch) &&
    recent &&
    mine.length > 0 &&
    !owned &&
    !games.some((each) => each.id === rematch && each.mine.length > 0)
  );
}

/**
 * @param {Listed} game
 * @param {boolean} offered a rematch waits
 * @param {() => Promise<void>} refresh
 */
function row(game, offered, refresh) {
  const damaged = game.status === "damaged";
  const names = damaged ? t("online.damaged") : game.seats.map(seatName).join(" · ");
  const rules = rulesName(game.preset, game.variant);
  const facts = damaged ? [ago(game.updated)] : [progress(game), rules, ago(game.updated)];
  const { copied } = known(game.id);
  if (copied) {
    const date = new Date(copied).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    facts.push(t("archive.copy", { date }));
  }
  const rematch = offered || (game.status === "lobby" && game.awaited.some((player) => game.mine.includes(player)));
  const badge = isMyTurn(game) ? t("online.your_turn") : rematch ? t("ending.rematch") : "";
  const remove = async () => (await erasing()).removeFromList(game).then(refresh);
  return html`<li>
    <a href="#${placeOf(game)}" @click=${() => keep(game.id, { guest: false })}>
      <span class="online-game-names">${names}</span>
      ${badge ? html`<span class="badge">${badge}</span>` : nothing}
      <span class="online-game-facts muted small">${facts.join(" · ")}</span>
    </a>
    <button
      class="button quiet square"
      data-download
      aria-label=${t("online.download", { names })}
      @click=${() => attempt(saveRecord(game.id))}
    >
      ${icon("download")}
    </button>
    <button
      class="button quiet square"
      ?hidden=${game.tournament && game.mine.length && !game.owned}
      aria-label=${t("online.remove", { names })}
      @click=${remove}
    >
      ${icon("trash")}
    </button>
  </li>`;
}

/** @param {Listed} game */
function progress(game) {
  const { status, round, winner, seats, awaited, mine } = game;
  if (status === "lobby" && awaited.length)
    return t("online.status_rematch", { names: listOf(awaited.map((player) => seatName(seats[player - 1]))) });
  if (status === "lobby") return t("online.status_lobby");
  if (winner) return t("online.status_won", { name: seatName(seats[winner - 1]) });
  if (status === "playing" && isOut(game)) return t(`online.status_out.${seats[mine[0] - 1].departure ?? "out"}`);
  return status === "stopped" ? t("online.status_stopped") : t("online.status_round", { round });
}

/** @param {number} moment in seconds since 1970 */
function ago(moment) {
  const passed = Date.now() / 1000 - moment;
  const [unit, size] = UNITS.find(([, seconds]) => passed >= seconds) ?? ["second", Infinity];
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto", style: "short" }).format(
    -Math.floor(Math.max(0, passed) / size),
    unit,
  );
}
