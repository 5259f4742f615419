/** The secrets of this browser's tournaments. An entrant's opens a seat in each of their games. */

import { keptTournaments } from "../kept/keys.js";
import { t } from "../base/words.js";
import { toast } from "../base/toast.js";
import { Refusal } from "../base/refusal.js";
import { call } from "./app.js";
import { forget, keep, known, knownIds } from "../kept/seats.js";

/** @import {TournamentNow} from "./protocol.js" */
/** @typedef {{title?: string, organiser?: string, token?: string, name?: string, over?: boolean}} Part */

/** Each as it was last read, since it is sent only when it has changed. @type {Map<string, TournamentNow>} */
const latest = new Map();

/** @param {string} id @returns {Part} */
export function partIn(id) {
  return keptTournaments.of(id).read();
}

/** @param {string} id @param {Part | null} changes null forgets the tournament */
export function keepPart(id, changes) {
  if (changes) keptTournaments.of(id).write(changes);
  else keptTournaments.of(id).forget();
}

/**
 * Keeps the secret of a personal link, if there is one.
 * @param {string} id @param {string} secret
 * @returns {Promise<string>} where the page goes on
 */
export async function enterTournament(id, secret) {
  if (["", "manage", "sheet"].includes(secret)) return `/tournament/${id}`;
  const { organiser, name } = await call("tournaments/whose", { id, secret: secret.slice(0, 64) });
  if (!organiser && name === null) throw new Refusal(403, { message: t("tournament.link_void") });
  // A computer that a class shares has one entrant at a time.
  if (name !== null && partIn(id).token !== secret) leaveTournament(id);
  keepPart(id, name === null ? { organiser: secret } : { token: secret, name });
  return `/tournament/${id}${organiser ? "/manage" : ""}`;
}

/** Gives up the entrant's link and its seats in this browser. An organiser's link stays. @param {string} id */
export function leaveTournament(id) {
  const { token, organiser } = partIn(id);
  for (const game of token ? knownIds() : []) if (known(game).tokens.includes(token ?? "")) forget(game);
  keepPart(id, organiser ? { token: undefined, name: undefined } : null);
}

/** Takes the name that this browser's link now has, or leaves if it was replaced. @param {string} id */
async function renewEntrant(id) {
  const { token } = partIn(id);
  if (!token) return;
  const { name } = await call("tournaments/whose", { id, secret: token });
  if (partIn(id).token !== token) return;
  if (name !== null) return keepPart(id, { name });
  leaveTournament(id);
  toast(t("tournament.link_void"));
}

export function myTournaments() {
  return keptTournaments.ids().map((id) => ({ id, ...partIn(id) }));
}

/**
 * Reads a tournament, and takes this browser's seats in it.
 * @param {string} id
 * @param {AbortSignal} [waiting] with this, it first waits up to half a minute for a change
 * @returns {Promise<TournamentNow>}
 */
export async function readTournament(id, waiting) {
  const before = latest.get(id);
  const now = /** @type {TournamentNow} */ (
    (await call("tournaments/read", { id, seen: before?.edition, wait: Boolean(waiting) }, { signal: waiting })) ??
      before
  );
  if (now !== before) await renewEntrant(id);
  latest.set(id, now);
  const { token, name = "", organiser } = partIn(id);
  for (const game of now.games) {
    if (token && game.names.includes(name) && !known(game.id).tokens.includes(token))
      keep(game.id, { tokens: [token] });
  }
  if (token || organiser) keepPart(id, { title: now.name, over: now.status === "over" });
  return now;
}

export async function adoptTournamentGames() {
  for (const { id } of myTournaments().filter(({ token, over }) => token && !over)) {
    await readTournament(id).catch((error) => error instanceof Refusal && error.status === 404 && keepPart(id, null));
  }
}
