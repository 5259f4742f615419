/** Where the art's files are. */

import { asset } from "../base/assets.js";

const ART = asset("art");

/** @param {string} pieceClass such as "warrior" */
export const figureUrl = (pieceClass) => `${ART}/figures/${pieceClass}.svg`;

/** @param {string} colour "C", "M" or "Y" */
export const orbUrl = (colour) => `${ART}/orbs/${colour}.svg`;

/** @param {number} player */
export const emblemUrl = (player) => `${ART}/emblems/${player}.svg`;

/** The bare shape of a player's emblem, which stands behind each of their figures.
 * @param {number} player */
export const nicheUrl = (player) => `${ART}/niches/${player}.svg`;

/** @param {string} name such as "altar" or "tied" */
export const signUrl = (name) => `${ART}/signs/${name}.svg`;
