/**
 * Where secrets are kept. If site data is blocked they ride in the tab's history, which a reload
 * keeps, though closing the tab does not.
 */

import { recall, remember } from "./settings.js";

/** @type {Record<string, unknown>} */
const unstored = { ...history.state?.vault };

function ride() {
  if (Object.keys(unstored).length || history.state?.vault) history.replaceState({ vault: unstored }, "");
}

addEventListener("hashchange", ride);

/** @param {string} key @returns {any} */
export function fetchSecret(key) {
  return unstored[key] ?? recall(key);
}

/** @param {string} key @param {unknown} value null forgets it */
export function keepSecret(key, value) {
  if (remember(key, value) || value === null) delete unstored[key];
  else unstored[key] = value;
  ride();
}

/** Whether it would be lost with this tab. @param {string} key */
export function isUnstored(key) {
  return key in unstored;
}

/** What follows `prefix` in each key that has it. @param {string} prefix */
export function keptUnder(prefix) {
  const keys = new Set(Object.keys(unstored));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is refused, so there are no others.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
