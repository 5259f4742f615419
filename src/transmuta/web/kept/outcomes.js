/** How two browsers' records against the bots merge, so that each ending counts once. */

/** @import {Arrivals} from "./store.js" */
/** @typedef {{game: string, outcome: string, marks: string[]}} Result */

/** The ids here of the games that an import added or brought up to date. @param {Arrivals} arrivals */
export function changedGames(arrivals) {
  return new Set(Object.values(arrivals).flatMap(({ id, change }) => (change === "none" ? [] : id)));
}

/**
 * Two results are one if they share a mark, or if they are of one game here.
 * @param {Result[]} here @param {Result[]} there @param {Arrivals} arrivals
 */
export function mergedResults(here, there, arrivals) {
  // The id of a game that was deleted here may have come back with another copy of it.
  const reused = changedGames(arrivals);
  const all = [
    ...here.map((result) => (reused.has(result.game) ? { ...result, game: "" } : result)),
    ...there.map((result) => ({ ...result, game: arrivals[result.game]?.id ?? "" })),
  ];
  /** By its game, and by each of its marks. @type {Map<string, Result>} */
  const found = new Map();
  /** @type {Set<Result>} */
  const merged = new Set();
  const names = (/** @type {Result} */ { game, marks }) => [game, ...marks].filter(Boolean);
  for (const result of all) {
    const same = [...new Set([...names(result).flatMap((name) => found.get(name) ?? []), result])];
    const [first, ...others] = same;
    first.game = same.findLast(({ game }) => game)?.game ?? "";
    first.marks = [...new Set(same.flatMap(({ marks }) => marks))];
    for (const other of others) merged.delete(other);
    merged.add(first);
    for (const name of names(first)) found.set(name, first);
  }
  return [...merged];
}
