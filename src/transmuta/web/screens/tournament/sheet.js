/** A card for each entrant, with their link as a QR code, to print and cut out. */

import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { t } from "../../base/words.js";
import { heading } from "./standings.js";

/** @import {TournamentNow} from "../../transport/protocol.js" */
/** @import {Organiser} from "./organiser.js" */

/** @param {TournamentNow} now @param {Organiser} organiser */
export function sheet(now, organiser) {
  const { sharing } = organiser;
  const names = now.standings
    .filter(({ name, withdrawn }) => !withdrawn && organiser.tokens.has(name))
    .map(({ name }) => name);
  const cards = (sharing.address ? names : [])
    .toSorted((a, b) => a.localeCompare(b))
    .map((name) => ({ name, link: sharing.address + organiser.pathOf(name) }))
    .map((card) => ({ ...card, picture: sharing.picture(card.link) }));
  const ready = cards.length > 0 && cards.every(({ picture }) => picture);
  const buttons = html`<a class="button" href="#/tournament/${now.id}/manage"
      >${icon("back")}${t("tournament.manage")}</a
    >
    <button class="button primary" ?disabled=${!ready} @click=${() => print()}>
      ${icon("print")}${t("tournament.print")}
    </button>`;
  return html`<div class="page stack tournament tournament-sheet">
    ${heading(now, buttons)}
    <div class="stack">${sharing.obstacle()}</div>
    <ul class="tournament-cards">
      ${cards.map(
        ({ name, link, picture }) =>
          html`<li>
            <b><bdi>${name}</bdi></b> <small>${now.name || t("tournament.title")}</small>
            <div class="online-qr">${picture ? html`<img src=${picture} alt=${t("online.qr")} />` : nothing}</div>
            <small>${t("tournament.card_help")}</small> <code>${link}</code>
          </li>`,
      )}
    </ul>
  </div>`;
}
