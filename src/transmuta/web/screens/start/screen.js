/** The start page: a new game, the games to go on with, and the way to everything else. */

import { figureUrl } from "../../board/art.js";
import { mountMyGames } from "./my-games.js";
import { call } from "../../transport/app.js";
import { broughtGame } from "../../shell/friends.js";
import { openRecord } from "../../shell/dropped.js";
import { fileButton } from "../../base/files.js";
import { icon } from "../../base/icons.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { loadStyle } from "../../base/styles.js";
import { t } from "../../base/words.js";
import { solvedOn, streak } from "../puzzles/progress.js";
import { NewGame } from "./new-game.js";
import { html, nothing, render } from "../../base/html.js";

const PANTHEON = ["collector", "queen", "elite", "angel", "sacrifice"];

/** @param {HTMLElement} root @param {string[]} args */
export default async function (root, args) {
  const games = Object.assign(document.createElement("div"), { className: "start-games" });
  const [info, shipped] = await Promise.all([
    call("info", {}),
    call("presets", {}),
    loadStyle("screens/start/start.css"),
    loadStyle("online/online.css"),
  ]);
  const unmount = await mountMyGames(
    games,
    shipped.presets.map(({ name }) => name),
    info.local && info.host === "server",
  );
  const days = streak();
  const archive = async () => (await import("./archive.js")).openArchive();
  const brought = broughtGame(args);
  const form = new NewGame(shipped, info.bots, brought);
  const page = () =>
    html`<div class="page start">
      <section class="start-hero">
        <div class="pantheon">${PANTHEON.map((name) => html`<img src=${figureUrl(name)} alt="" />`)}</div>
        <h1>Transmuta</h1>
        <p>${t("start.tagline")}</p>
        <div class="row">
          <a class="button" href="#/tutorial">${icon("book")}${t("start.learn")}</a>
          <a class="button" href="#/puzzles"
            >${icon(solvedOn() ? "check" : "puzzle")}${t("puzzle.daily")}
            ${
              days
                ? html`<span class="badge" role="img" aria-label=${t("puzzle.streak", { count: days })}>${days}</span>`
                : nothing
            }</a
          >
        </div>
      </section>
      ${games} ${form.element}
      <nav class="start-links" aria-label=${t("start.also")}>
        <a class="button quiet" href="#/puzzles/all">${icon("puzzle")}${t("puzzle.title")}</a>
        <a class="button quiet" href="#/strategy">${icon("hint")}${t("start.strategy")}</a>
        <a class="button quiet" href="#/tournament">${icon("trophy")}${t("tournament.title")}</a>
        <a class="button quiet" href="#/gallery">${icon("crown")}${t("gallery.link")}</a>
        ${fileButton(t("start.open_record"), openRecord, "quiet")}
        ${
          info.workshop
            ? html`<a class="button quiet" href="#/workshop">${icon("flask")}${t("start.workshop")}</a>`
            : nothing
        }
        <a class="button quiet" href="#/print">${icon("print")}${t("start.print")}</a>
        ${
          info.local
            ? html`<button class="button quiet" @click=${archive}>${icon("download")}${t("archive.title")}</button>`
            : nothing
        }
        <a class="button quiet" href="#/about">${icon("info")}${t("start.about")}</a>
      </nav>
    </div>`;
  render(page(), root);
  if (brought) form.element.scrollIntoView();
  redrawOnLanguage(root, () => (render(page(), root), form.draw()));
  return unmount;
}
