/** The secrets of this browser's tournaments. An entrant's opens a seat in each of their games. */

import { keptTournaments } from "../kept/keys.js";
import { t } from "../base/words.js";
import { toast } from "../base/toast.js";
import { Refusal } from "../base/refusal.js";
import { call } from "./app.js";
import { restored } from "../kept/secrets.js";
import { forget, keep, known, knownIds } from "../kept/seats.js";

/** @import {TournamentNow} from "./protocol.js" */
/** @typedef {{title?: string, organiser?: string, token?: string, name?: string, over?: boolean}} Part */

/** So that a rush of results is read as one. */
const BETWEEN_READS_MS = 2000;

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
  for (const whole of restored(secret)) {
    const { organiser, name } = await call("tournaments/enter", { id, secret: whole });
    if (!organiser && name === null) continue;
    // A computer that a class shares has one entrant at a time.
    if (name !== null && partIn(id).token !== whole) leaveTournament(id);
    keepPart(id, name === null ? { organiser: whole } : { token: whole, name });
    return `/tournament/${id}${organiser ? "/manage" : ""}`;
  }
  throw new Refusal(403, { message: t("tournament.link_void") });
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

/** @param {string} id */
export function lastRead(id) {
  return latest.get(id);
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
  if (now.edition >= (latest.get(id)?.edition ?? 0)) latest.set(id, now);
  const { token, name = "", organiser } = partIn(id);
  for (const game of now.games) {
    if (token && game.names.includes(name) && !known(game.id).tokens.includes(token))
      keep(game.id, { tokens: [token] });
  }
  if (token || organiser) keepPart(id, { title: now.name, over: now.status === "over" });
  return now;
}

/**
 * Reads a tournament each time that it changes, while this page is in view.
 * @param {string} id
 * @param {(now: TournamentNow) => unknown} onRead
 * @param {(error: unknown) => void} [onProblem]
 * @returns {() => void} stops
 */
export function followTournament(id, onRead, onProblem) {
  let [waiting, timer] = [new AbortController(), 0];
  /** @param {AbortSignal} signal @param {TournamentNow} [shown] */
  async function look(signal, shown) {
    let now;
    try {
      // Another reader in this page may have a later edition already.
      now = await readTournament(id, shown && shown === latest.get(id) ? signal : undefined);
      if (!signal.aborted) await onRead(now);
    } catch (error) {
      now = undefined;
      if (!signal.aborted) onProblem?.(error);
      if (error instanceof Refusal && error.status === 404) return;
    }
    if (!signal.aborted) timer = setTimeout(look, BETWEEN_READS_MS, signal, now);
  }
  const pause = () => (waiting.abort(), clearTimeout(timer));
  const restart = () => {
    pause();
    waiting = new AbortController();
    if (!document.hidden) void look(waiting.signal);
  };
  document.addEventListener("visibilitychange", restart);
  restart();
  return () => (pause(), document.removeEventListener("visibilitychange", restart));
}

export async function adoptTournamentGames() {
  for (const { id } of myTournaments().filter(({ token, over }) => token && !over)) {
    await readTournament(id).catch((error) => error instanceof Refusal && error.status === 404 && keepPart(id, null));
  }
}
