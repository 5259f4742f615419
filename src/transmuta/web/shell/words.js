/** The catalogue of words, loaded an area at a time in the player's language. */

import { changeSettings, settings } from "./settings.js";

export const LANGUAGES = ["en", "es"];

/** @typedef {string | {one: string, other: string}} Message */
/** @typedef {Record<string, unknown>} Params */

let current =
  [settings.language, ...navigator.languages]
    .map((tag) => tag.slice(0, 2).toLowerCase())
    .find((tag) => LANGUAGES.includes(tag)) ?? "en";
document.documentElement.lang = current;

/** @type {Record<string, Message>} */
let catalogue = {};
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

export function language() {
  return current;
}

/**
 * @param {string} lang
 * @param {string[]} areas
 * @returns {Promise<Record<string, Message>>}
 */
async function fetchAreas(lang, areas) {
  const response = await fetch(`/api/ui/words/${lang}?areas=${areas.join(",")}`);
  if (!response.ok) throw new Error(`No words for ${areas}: ${response.status}`);
  return response.json();
}

/** @param {string[]} areas */
export async function loadWords(...areas) {
  const missing = areas.filter((area) => !loading.has(area));
  if (missing.length) {
    const fetched = fetchAreas(current, missing).then((found) => Object.assign(catalogue, found));
    for (const area of missing) loading.set(area, fetched);
    fetched.catch(() => missing.forEach((area) => loading.delete(area)));
  }
  await Promise.all(areas.map((area) => loading.get(area)));
}

/** @param {string} lang */
export async function setLanguage(lang) {
  await Promise.allSettled(loading.values());
  catalogue = await fetchAreas(lang, [...loading.keys()]);
  current = lang;
  document.documentElement.lang = lang;
  changeSettings({ language: lang });
  for (const listener of [...listeners]) listener();
}

/**
 * @param {() => void} listener called once the new language's words are there
 * @returns {() => void} stops listening
 */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {string} key */
export function hasWords(key) {
  return key in catalogue;
}

/**
 * The message `key`, with each `{name}` filled in. A missing key or parameter is a fault of ours,
 * so it goes to the console, where the browser tests see it.
 * @param {string} key
 * @param {Params} [params]
 */
export function t(key, params = {}) {
  const message = catalogue[key];
  if (message === undefined) {
    console.error(`Missing message: ${key}`);
    return key;
  }
  const text =
    typeof message === "string" ? message : message[params.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    if (!(name in params)) console.error(`Missing {${name}} in ${key}`);
    return String(params[name]);
  });
}

/**
 * "a, b and c", in the current language.
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listOf(items, type = "conjunction") {
  return new Intl.ListFormat(current, { type }).format(items);
}

/** @param {number} share from 0 to 1 */
export function percent(share, digits = 0) {
  return share.toLocaleString(current, { style: "percent", maximumFractionDigits: digits });
}
