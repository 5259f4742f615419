/** The secrets of this browser's seats, table by table. */

import { MOST_TOKENS, keptTables } from "./keys.js";

/** @param {string} id */
export function known(id) {
  return keptTables.of(id).read();
}

/**
 * @param {string} id
 * @param {{tokens?: string[], guest?: boolean, without?: string, shown?: number}} [changes]
 */
export function keep(id, { tokens = [], guest, without, shown } = {}) {
  const before = known(id);
  const all = [...new Set([...before.tokens, ...tokens])].filter((token) => token !== without).slice(-MOST_TOKENS);
  keptTables.of(id).write({
    tokens: all,
    guest: guest ?? before.guest,
    seen: Date.now(),
    shown: shown ?? before.shown,
  });
}

/** @param {string} id @param {{read?: number, muted?: number[]}} changes */
export function noteChat(id, changes) {
  keptTables.of(id).write(changes);
}

/** @param {string} id */
export function forget(id) {
  keptTables.of(id).forget();
}

/** Whether its seats would be lost with this tab. @param {string} id */
export function isSeatUnstored(id) {
  return keptTables.of(id).isUnstored;
}

/** The tables that this browser has opened, the latest first. */
export function knownIds() {
  const seen = new Map(
    keptTables
      .ids()
      .filter(isTableId)
      .map((id) => [id, known(id).seen]),
  );
  return [...seen].sort(([, one], [, other]) => other - one).map(([id]) => id);
}

/** @param {string} text */
export function isTableId(text) {
  return /^[0-9a-f]{16}$/.test(text);
}

/**
 * Calls back when another tab takes a seat at this table.
 * @param {string} id
 * @param {() => void} listener
 */
export function onSeatsChange(id, listener) {
  /** @param {StorageEvent} event */
  const check = (event) => event.key === keptTables.of(id).key && listener();
  addEventListener("storage", check);
  return () => removeEventListener("storage", check);
}
