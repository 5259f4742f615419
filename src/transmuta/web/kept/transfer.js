/** All that the page keeps in this browser, for an export; and taking in an import's. */

import { recall, remember, settings } from "./settings.js";

const PREFIX = "transmuta.";
/** These are of no use on another device. */
const PASSING = /^transmuta\.(listed|unsent\.)/;

export function allKept() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !PASSING.test(key));
    return Object.fromEntries(keys.map((key) => [key, recall(key)]));
  } catch {
    return {};
  }
}

/**
 * @param {Record<string, unknown>} imported
 * @returns {boolean} whether the browser stored all of it
 */
export function adoptKept(imported) {
  const ours = Object.entries(imported).filter(([key]) => key.startsWith(PREFIX) && !PASSING.test(key));
  const stored = ours.map(([key, value]) =>
    remember(key, key === "transmuta.new-game" ? (recall(key) ?? value) : merged(recall(key), value)),
  );
  Object.assign(settings, recall("transmuta.settings"));
  return stored.every(Boolean);
}

/**
 * Lists and objects get what they lack. A plain value stays as it is here, and a variant that has
 * been changed on either side is kept in both forms.
 * @param {any} here
 * @param {any} there
 * @returns {any}
 */
function merged(here, there) {
  if (Array.isArray(here) && Array.isArray(there)) {
    const text = (/** @type {any} */ item) => JSON.stringify(item?.id ? { ...item, id: 0 } : item);
    const known = new Set(here.map(text));
    const renamed = (/** @type {any} */ item) =>
      item?.id && here.some((own) => own?.id === item.id) ? { ...item, id: `${item.id}-${here.length}` } : item;
    return [...here, ...there.filter((item) => !known.has(text(item))).map(renamed)];
  }
  if (here?.constructor !== Object || there?.constructor !== Object) return here ?? there;
  return Object.fromEntries(Object.keys({ ...here, ...there }).map((key) => [key, merged(here[key], there[key])]));
}
