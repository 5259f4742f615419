/** What players, pieces and orbs are called, and their small pictures. */

import { emblemUrl, figureUrl, orbUrl } from "../board/art.js";
import { entrantName, listOf, t } from "../base/words.js";
import { html } from "../base/html.js";

/** @import {Orbs, State, View} from "./types.js" */

export const COLOURS = /** @type {const} */ (["C", "M", "Y"]);

/**
 * The option that decides between singular and plural in a class's description.
 * @type {Record<string, string>}
 */
const MAIN_NUMBER = {
  collector: "collector_capacity",
  warrior: "warrior_reach",
  protector: "protector_range",
  sacrifice: "sacrifice_wait",
  queen: "queen_every",
  elite: "elite_reach",
  angel: "angel_range",
};

/**
 * @param {Pick<View, "seats">} view
 * @param {number} player
 */
export function playerName(view, player) {
  const seat = view.seats.find((each) => each.player === player);
  if (seat?.name.startsWith("bot:")) return entrantName(seat.name);
  return seat?.name || t(seat?.kind === "bot" ? "table.bot_name" : "table.player_name", { player });
}

/** @param {string} piece such as "1a" */
export function ownerOf(piece) {
  return Number(piece[0]);
}

/**
 * @param {State} state
 * @param {string | null | undefined} id
 */
export function pieceOf(state, id) {
  return state.pieces.find((piece) => piece.id === id);
}

/**
 * @param {Pick<View, "state">} view
 * @param {string} id
 * @param {string} [pieceClass] if not the class that it has now
 */
export function pieceName(view, id, pieceClass = pieceOf(view.state, id)?.class ?? "bearer") {
  return `${t(`term.class.${pieceClass}`)} ${id}`;
}

/**
 * What a class does, with the numbers of the rules in play.
 * @param {any} rules
 * @param {string} pieceClass
 */
export function ability(rules, pieceClass) {
  const anywhere = pieceClass === "elite" && rules.elite_reach === "anywhere";
  return [
    anywhere
      ? t("explain.elite_anywhere")
      : t(`explain.class.${pieceClass}`, { ...rules, count: rules[MAIN_NUMBER[pieceClass]] }),
    pieceClass === "angel" && !rules.angel_self ? t("explain.no_angel_self") : "",
    ["warrior", "elite"].includes(pieceClass) && rules.warrior_edge ? t("explain.warrior_edge", rules) : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {string} colour */
export function colourName(colour) {
  return t(`term.colour.${colour}`).toLowerCase();
}

/** @param {Orbs} counts */
export function letters(counts) {
  return COLOURS.map((colour) => colour.repeat(counts[colour])).join("");
}

/**
 * "CCM" as "cyan ×2 and magenta".
 * @param {string} orbs
 */
export function orbsName(orbs) {
  const names = COLOURS.filter((colour) => orbs.includes(colour)).map((colour) => {
    const count = orbs.split(colour).length - 1;
    return count > 1 ? `${colourName(colour)} ×${count}` : colourName(colour);
  });
  return names.length ? listOf(names) : t("table.no_orbs");
}

/** @param {string} colour */
export function orb(colour, className = "") {
  return html`<img class="orb ${className}" src=${orbUrl(colour)} alt="" />`;
}

/** @param {string} orbs */
export function orbRow(orbs) {
  return html`<span class="orbs" role="img" aria-label=${orbsName(orbs)}
    >${[...orbs].map((colour) => orb(colour))}</span
  >`;
}

/** @param {string} pieceClass */
export function figure(pieceClass) {
  return html`<img class="figure" src=${figureUrl(pieceClass)} alt="" />`;
}

/** @param {number} player */
export function emblem(player) {
  return html`<img class="emblem" src=${emblemUrl(player)} alt="" />`;
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/**
 * "gates +1 and charge +2".
 * @param {Record<string, number>} edges points, by the option that gives them
 */
export function edgesText(edges) {
  return listOf(Object.entries(edges).map(([option, points]) => `${t(`term.edge.${option}`)} ${signed(points)}`));
}
