/** Making, finding, listing and removing tables. */

import { saveFile } from "../base/files.js";
import { call } from "./app.js";
import { forget, keep, known, knownIds } from "../kept/seats.js";

/** @import {NewTable} from "./protocol.js" */

const MOST_LISTED = 500;

/**
 * @param {NewTable} plan
 * @returns {Promise<string>} where the page shows it, such as "/game/ID"
 */
export async function createTable(plan) {
  const { id, status, tokens, host } = await call("tables", plan);
  keep(id, { tokens: [...Object.values(tokens), host] });
  return placeOf({ id, status });
}

/** @param {{id: string, status: string}} table */
export function placeOf({ id, status }) {
  return `/${status === "lobby" ? "lobby" : "game"}/${id}`;
}

/**
 * @param {string} id
 * @param {number} player
 * @returns {Promise<string>} this browser's secret for that seat
 */
export async function secretOf(id, player) {
  const { tokens } = known(id);
  const opened = await call("tables/seats", { id, tokens });
  return tokens[opened.findIndex((players) => players.includes(player))] ?? "";
}

export function listGames() {
  const ids = knownIds().slice(0, MOST_LISTED);
  return call(
    "tables/mine",
    { tables: Object.fromEntries(ids.map((id) => [id, known(id).tokens])) },
    { unasked: true },
  );
}

/**
 * Deletes a table that is this browser's alone, and only forgets one that others share.
 * @param {string} id
 */
export async function removeGame(id) {
  await call("tables/delete", { id, tokens: known(id).tokens });
  forget(id);
}

/** @param {string} id */
export async function saveRecord(id) {
  saveFile(`${id}.transmuta`, (await call("tables/record", { id })).text);
}
