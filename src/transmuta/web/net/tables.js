/** Making, finding, listing and removing tables. */

import { request } from "../shell/api.js";
import { forget, keep, known, knownIds } from "./seats.js";

const MOST_LISTED = 500;

/**
 * @typedef {{kind: string, name?: string, bot?: string | null}} NewSeat
 * @typedef {{player: number, name: string, kind: string, bot: string | null}} ListedSeat
 * @typedef {object} Listed
 * @property {string} id
 * @property {"lobby" | "playing" | "over" | "stopped" | "damaged"} status
 * @property {ListedSeat[]} seats
 * @property {number[]} mine
 * @property {boolean} owned removing it deletes it, since nobody else has a seat
 * @property {number} updated
 * @property {number} round
 * @property {number | null} to_act
 * @property {number | null} winner
 * @property {string | null} preset
 */

/** @returns {Promise<{local: boolean, lan: string | null, public_url: string | null, workshop: boolean, bots: string[]}>} */
export function serverInfo() {
  return request("/api/ui/info");
}

/**
 * @param {{seats: NewSeat[], rules?: string | object, hints?: boolean, clock?: number | null, record?: string, upto?: number}} plan
 * @returns {Promise<{id: string, status: string}>}
 */
export async function createTable(plan) {
  const { id, status, tokens } = await request("/api/ui/tables", plan);
  keep(id, { tokens: Object.values(tokens) });
  return { id, status };
}

/**
 * @param {string} code
 * @returns {Promise<string>} the table's id
 */
export async function findTable(code) {
  return (await request(`/api/ui/codes/${encodeURIComponent(code)}`)).id;
}

/**
 * @param {string} id
 * @param {number} player
 * @returns {Promise<string>} this browser's secret for that seat
 */
export async function secretOf(id, player) {
  const { tokens } = known(id);
  /** @type {number[][]} */
  const opened = await request(`/api/ui/tables/${id}/seats`, { tokens });
  return tokens[opened.findIndex((players) => players.includes(player))] ?? "";
}

/** @returns {Promise<Listed[]>} */
export function listGames() {
  const ids = knownIds().slice(0, MOST_LISTED);
  return request("/api/ui/tables/mine", {
    tables: Object.fromEntries(ids.map((id) => [id, known(id).tokens])),
  });
}

/**
 * Deletes a table that is this browser's alone, and only forgets one that others share.
 * @param {string} id
 */
export async function removeGame(id) {
  await request(`/api/ui/tables/${id}/delete`, { tokens: known(id).tokens });
  forget(id);
}

/** @param {string} id */
export function recordUrl(id) {
  return `/api/games/${encodeURIComponent(id)}/record`;
}
