/** This browser's preferences. */

import { keptSettings } from "./keys.js";

export const settings = keptSettings.read();

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  const times = Object.fromEntries(Object.keys(changes).map((name) => [name, Date.now()]));
  keptSettings.write({ ...changes, changed: { ...keptSettings.read().changed, ...times } });
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
