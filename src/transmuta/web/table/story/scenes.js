/** The big moments, which fill the screen: a lethal duel, and a transmutation. */

import { figureUrl } from "../../board/art.js";
import { html, nothing } from "../../base/html.js";
import { settings } from "../../kept/settings.js";
import { t } from "../../base/words.js";
import { oddsBar } from "../sheets/challenge.js";
import { dicePair } from "../dock/dice.js";
import { decisions } from "../dock/dock.js";
import {
  ability,
  classesIn,
  emblem,
  figure,
  ownerOf,
  pieceLabel,
  pieceName,
  playerName,
  portrait,
  seenBy,
  sentence,
} from "../names.js";
import { bonuses } from "./duel.js";
import { narrate } from "./narration.js";

/** @import {Table} from "../table.js" */
/** @import {GameEvent, Side, View} from "../types.js" */

/** Milliseconds for each event's part of a scene. @type {Record<string, number>} */
const LENGTH = { duel_started: 1300, duel_rolled: 1400, aura_given: 900, duel_ended: 2600, transmuted: 2200 };
/** As many as scenes.css cuts a figure into. */
const SHARDS = 7;

export class Scenes {
  /** The event that began the scene on show. @type {GameEvent | null} */
  #opening = null;
  /** @type {GameEvent | null} */
  #result = null;
  /** @type {number[]} */
  #ousted = [];
  #timer = 0;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get showing() {
    return this.#opening !== null;
  }

  /**
   * @param {GameEvent[]} events those of a beat that is about to be drawn
   * @returns {number} how long they take, if they are in a scene
   */
  take(events) {
    const { view, options } = this.#table;
    const opening = events.findLast(
      ({ type }) => type === "transmuted" || (type === "duel_started" && view.state.lethal),
    );
    if (opening) {
      const pieces = opening.piece ? [opening.piece] : [opening.challenger, opening.defender];
      const watched = settings.pace === "follow" || pieces.some((piece) => view.mine.includes(ownerOf(piece)));
      this.close();
      this.#opening = options.scenes && watched ? opening : null;
    } else if (this.#timer) {
      this.close();
    }
    if (!this.#opening) return 0;
    this.#result = events.find(({ type }) => type === "duel_ended") ?? null;
    this.#ousted = events.filter(({ type }) => type === "player_out").map(({ player }) => player);
    const length = events.reduce((sum, { type }) => sum + (LENGTH[type] ?? 0), 0);
    if (this.#result || !view.state.duel) this.#timer = setTimeout(() => this.#end(), length);
    return length;
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#opening = this.#result = null;
  }

  #end() {
    this.close();
    this.#table.draw();
  }

  /** The log tells the same to a screen reader, so only the buttons are read out. */
  template() {
    const [table, opening] = [this.#table, this.#opening];
    if (!opening) return nothing;
    const { view, guide } = table;
    const deciding = guide && view.state.phase === "aura";
    return html`<div class="scene" data-scene=${opening.type} @click=${deciding ? nothing : () => table.hurry()}>
      ${opening.type === "transmuted" ? transmutation(view, opening) : duel(view, opening, this.#result, this.#ousted)}
      ${view.state.phase === "aura" && !table.playback.playing ? giver(view, Boolean(deciding)) : nothing}
      ${
        deciding
          ? html`<div class="choices" data-phase="aura">${decisions(table, guide)}</div>`
          : html`<button class="button quiet scene-skip">${t("table.skip")}</button>`
      }
    </div>`;
  }
}

/** Whose aura the duel waits for. @param {View} view @param {boolean} deciding on this screen */
function giver(view, deciding) {
  const id = view.state.duel?.giver ?? "";
  const player = ownerOf(id);
  const text = deciding
    ? t("scene.choose_aura", { player: playerName(view, player), piece: pieceName(seenBy(view, player), id) })
    : t("scene.awaits_aura", { piece: pieceName(view, id) });
  return html`<p class="scene-giver" data-player=${player}>${portrait(view, id)}<b>${sentence(view, text)}</b></p>`;
}

/** @param {View} view @param {GameEvent} event */
function transmutation(view, { piece, old_class: before, new_class: after }) {
  return html`<div class="scene-picture" data-player=${ownerOf(piece)} aria-hidden="true">
    <p class="scene-who">${emblem(ownerOf(piece))}<b>${playerName(view, ownerOf(piece))}</b></p>
    <div class="scene-chrysalis">
      ${figure(after)}<img class="shell" src=${figureUrl(before)} alt="" /><img
        class="shell"
        src=${figureUrl(before)}
        alt=""
      />
    </div>
    <h2>${pieceLabel(view, piece, { [piece]: after })}</h2>
    <p class="scene-line">${ability(view.rules, after)}</p>
  </div>`;
}

/**
 * @param {View} view
 * @param {GameEvent} opening
 * @param {GameEvent | null} result
 * @param {number[]} ousted
 */
function duel(view, { challenger, defender, odds, rematch }, result, ousted) {
  const sides = result?.sides ?? view.state.duel?.sides ?? [];
  const loser = result?.winner && (result.winner === challenger ? defender : challenger);
  // The viewer's own piece stands on the left, and the odds are its own.
  const turned = view.mine.includes(ownerOf(defender)) && !view.mine.includes(ownerOf(challenger));
  const [left, right] = turned ? [defender, challenger] : [challenger, defender];
  const [win, tie, lose] = turned ? odds.toReversed() : odds;
  const sideOf = (/** @type {string} */ id) => /** @type {Side} */ (sides.find(({ piece }) => piece === id));
  const verdict = [
    loser ? narrate({ ...result, type: "removed", piece: loser }, view) : t("scene.tied"),
    ...ousted.map((player) => t("log.out", { player: playerName(view, player) })),
  ];
  return html`<div class="scene-picture" aria-hidden="true">
    <h2>${t(rematch ? "scene.rematch" : "scene.lethal")}</h2>
    <div class="scene-fighters">${[left, right].map((id) => fighter(view, sideOf(id), result, loser))}</div>
    <div class="scene-foot">
      ${oddsBar(
        { win, tie, lose },
        [left, right].map((id) => playerName(view, ownerOf(id))),
      )}
      <p class="scene-line ${result ? "scene-verdict" : ""}">${result ? verdict.join(" ") : t("scene.stake")}</p>
    </div>
  </div>`;
}

/**
 * @param {View} view
 * @param {Side} side
 * @param {GameEvent | null} result
 * @param {string | null | undefined} loser
 */
function fighter(view, side, result, loser) {
  const player = ownerOf(side.piece);
  const classes = { ...classesIn(view.state), ...result?.classes };
  const fate = !loser ? "" : loser === side.piece ? "lost" : "won";
  return html`<div class="scene-fighter ${fate} ${side.dice ? "rolled" : ""}" data-player=${player}>
    <p class="scene-who">${emblem(player)}<b>${playerName(view, player)}</b></p>
    <div class="scene-figure">
      ${Array.from({ length: fate === "lost" ? SHARDS : 1 }, () => figure(side.piece_class))}
    </div>
    <p>${pieceLabel(view, side.piece, classes)}</p>
    <div class="scene-sum">
      ${result?.outclassed ? t("explain.level", side) : dicePair(side.dice)}
      <b class="duel-total">${side.dice ? side.total : ""}</b>
    </div>
    <div class="scene-bonuses">${side.dice ? bonuses(view, side, classes) : nothing}</div>
  </div>`;
}
