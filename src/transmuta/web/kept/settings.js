/** This browser's preferences. The page works, with the defaults, where storage is refused. */

const KEY = "transmuta.settings";
const FORMAT = 1;

const DEFAULTS = {
  language: "",
  sound: true,
  autoEnd: true,
  /** @type {"follow" | "fast" | "skip"} */
  pace: "follow",
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * The JSON kept under `key`, or null if there is none or it can't be read.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets the key
 * @returns {boolean} false if storage is full or refused
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...recall(KEY) };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  remember(KEY, { ...settings, format: FORMAT });
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
