/** What players, pieces and orbs are called, and their small pictures. */

import { emblemUrl, figureUrl, orbUrl } from "../board/art.js";
import { entrantName, listOf, t } from "../base/words.js";
import { html } from "../base/html.js";
import { settings } from "../kept/settings.js";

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

/** The class of each piece on the board. @param {State} state */
export function classesIn({ pieces }) {
  return Object.fromEntries(pieces.filter(({ square }) => square).map((piece) => [piece.id, piece.class]));
}

/**
 * "Warrior"; or "Warrior B", by the letter that it wears, where an ally is a Warrior too.
 * @param {Pick<View, "state">} view
 * @param {string} id
 * @param {Record<string, string>} [classes] an event's, for a piece as it then was
 */
export function pieceLabel(view, id, classes = classesIn(view.state)) {
  const kind = classes[id] ?? "bearer";
  const twin = Object.keys(classes).some((ally) => ally !== id && ally[0] === id[0] && classes[ally] === kind);
  const name = t(`term.class.${kind}`);
  return twin || settings.codes ? `${name} ${letterOf(id)}` : name;
}

/** @param {string} id */
function letterOf(id) {
  return settings.codes ? id : id[1].toUpperCase();
}

/**
 * "your Warrior", or "Ana's Warrior".
 * @param {View} view
 * @param {string} id
 * @param {Record<string, string>} [classes]
 */
export function pieceName(view, id, classes) {
  return owned(view, ownerOf(id), pieceLabel(view, id, classes));
}

/** Where several share the screen, nothing is "yours".
 * @param {View} view @param {number} player @param {string} thing */
export function owned(view, player, thing) {
  const own = view.mine.length === 1 && view.mine[0] === player;
  return own ? t("table.yours", { thing }) : t("table.theirs", { thing, player: playerName(view, player) });
}

/** For words that speak to one player, whoever shares the screen. @param {View} view @param {number} player */
export function seenBy(view, player) {
  return { ...view, mine: [player] };
}

/** With a capital, unless it begins with a name as its owner wrote it. @param {View} view @param {string} text */
export function sentence({ seats }, text) {
  return seats.some(({ name }) => name && text.startsWith(name)) ? text : text.charAt(0).toUpperCase() + text.slice(1);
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

/** A piece as the board shows it: its figure, and its letter in its owner's colour.
 * @param {View} view @param {string} id */
export function portrait({ state }, id) {
  return html`<span class="portrait" data-player=${ownerOf(id)} aria-hidden="true"
    >${figure(pieceOf(state, id)?.class ?? "bearer")}<i>${letterOf(id)}</i></span
  >`;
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

/**
 * How a player came to resign. That is settled once, so it is as true of the past.
 * @param {View} view
 * @param {number} player
 */
export function departureOf({ seats }, player) {
  return seats[player - 1]?.departure ?? "resigned";
}
