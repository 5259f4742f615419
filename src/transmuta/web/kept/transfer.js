/** All that the page keeps in this browser, for an export; and taking in an import's. */

import * as declared from "./keys.js";
import { settings } from "./settings.js";
import { Kept, KeptEach, storedKeys } from "./store.js";

/** Those of `keys` that go from one browser to another. @param {string[]} keys @returns {Kept<any>[]} */
function travelling(keys) {
  return Object.values(declared)
    .flatMap((/** @type {unknown} */ each) => {
      if (each instanceof KeptEach) return each.ids(keys).map((id) => each.of(id));
      return each instanceof Kept && keys.includes(each.key) ? [each] : [];
    })
    .filter((kept) => kept.declared.merge);
}

export function allKept() {
  return Object.fromEntries(
    travelling(storedKeys()).map((kept) => [kept.key, { format: kept.declared.version, ...kept.read() }]),
  );
}

/**
 * @param {Record<string, unknown>} imported
 * @returns {boolean} whether the browser stored all of it
 */
export function adoptKept(imported) {
  const stored = travelling(Object.keys(imported)).map((kept) => {
    if (kept.isNewer(imported[kept.key])) return false;
    const there = kept.opened(imported[kept.key]);
    return kept.write(kept.exists ? kept.declared.merge?.(kept.read(), there) : there);
  });
  Object.assign(settings, declared.keptSettings.read());
  return stored.every(Boolean);
}
