/** All that the page keeps in this browser, for an export; and taking in an import's. */

import * as declared from "./keys.js";
import { settings } from "./settings.js";
import { Kept, KeptEach, storedKeys } from "./store.js";

/** @import {Arrivals} from "./store.js" */

/**
 * Those of `keys` that go from one browser to another, each with where it belongs here.
 * @param {string[]} keys @param {Arrivals} arrivals
 */
function travelling(keys, arrivals) {
  /** @type {(each: unknown) => {key: string, kept: Kept<any>}[]} */
  const found = (each) => {
    if (each instanceof Kept) return keys.includes(each.key) ? [{ key: each.key, kept: each }] : [];
    if (!(each instanceof KeptEach)) return [];
    const place = (/** @type {string} */ id) => (each.declared.byGame && arrivals[id]?.id) || id;
    return each.ids(keys).map((id) => ({ key: each.of(id).key, kept: each.of(place(id)) }));
  };
  return Object.values(declared)
    .flatMap(found)
    .filter(({ kept }) => kept.declared.merge);
}

export function allKept() {
  return Object.fromEntries(
    travelling(storedKeys(), {}).map(({ key, kept }) => [key, { format: kept.declared.version, ...kept.read() }]),
  );
}

/**
 * @param {Record<string, unknown>} imported
 * @param {Arrivals} arrivals
 * @returns {boolean} whether the browser stored all of it
 */
export function adoptKept(imported, arrivals) {
  // These tell of games here, whose ids the arrivals may have taken, so they merge even with nothing.
  const all = { [declared.keptResults.key]: null, [declared.keptGoals.key]: null, ...imported };
  const stored = travelling(Object.keys(all), arrivals).map(
    ({ key, kept }) =>
      !kept.isNewer(all[key]) && kept.write(kept.declared.merge?.(kept.read(), kept.opened(all[key]), arrivals)),
  );
  for (const { id, change } of Object.values(arrivals))
    if (change === "copy") declared.keptTables.of(id).write({ copied: Date.now() });
  Object.assign(settings, declared.keptSettings.read());
  return stored.every(Boolean);
}
