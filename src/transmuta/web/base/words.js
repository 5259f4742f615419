/** The catalogue of words, in the player's language. */

import { asset } from "./assets.js";
import { changeSettings, settings } from "../kept/settings.js";

export const LANGUAGES = /** @type {const} */ (["en", "es"]);

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** @typedef {Record<string, any>} Params */

let current =
  [settings.language, ...navigator.languages]
    .map((tag) => LANGUAGES.find((lang) => lang === tag.slice(0, 2).toLowerCase()))
    .find(Boolean) ?? "en";
document.documentElement.lang = current;

/** @type {Record<string, Message>} */
let catalogue = {};
let wantsMore = false;
let hasMore = false;
let plurals = new Intl.PluralRules(current);
/** @type {Set<() => void>} */
const listeners = new Set();

/** By the key of each class's usual name. @type {Record<string, Record<string, string>>} */
let classNames = {};

/**
 * From now on, classes are called as these rules call them.
 * @param {{class_names?: Record<string, Record<string, string>>}} [rules]
 */
export function nameClasses(rules) {
  classNames = Object.fromEntries(
    Object.entries(rules?.class_names ?? {}).map(([kind, names]) => [`term.class.${kind}`, names]),
  );
}

export function language() {
  return current;
}

/** @param {string} file @returns {Promise<Record<string, Message>>} */
async function fetchWords(file) {
  const response = await fetch(asset(`made/${file}.json`));
  if (!response.ok) throw new Error(`No ${file}: ${response.status}`);
  return response.json();
}

export async function loadWords(lang = current) {
  const files = ["words", ...(wantsMore ? ["more-words"] : [])];
  const parts = await Promise.all(files.map((file) => fetchWords(`${file}-${lang}`)));
  [catalogue, current, plurals] = [Object.assign({}, ...parts), lang, new Intl.PluralRules(lang)];
  hasMore = parts.length > 1;
  if (wantsMore) await loadMoreWords();
}

/** Those of the screens that a first game doesn't need. */
export async function loadMoreWords() {
  wantsMore = true;
  while (!hasMore) {
    const lang = current;
    const more = await fetchWords(`more-words-${lang}`);
    if (lang === current) [catalogue, hasMore] = [{ ...catalogue, ...more }, true];
  }
}

/** @param {typeof current} lang */
export async function setLanguage(lang) {
  await loadWords(lang);
  document.documentElement.lang = lang;
  if (settings.language !== lang) changeSettings({ language: lang });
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
 * so it goes to the console, where the browser tests see it. `{Warrior}` is the name of that class, and
 * `{Warrior_the}` a phrase that agrees with it, as assets/catalogue.py explains.
 * @param {string} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const message = /** @type {Message | undefined} */ (classNames[key]?.[current] ?? catalogue[key]);
  if (message === undefined) {
    console.error(`Missing message: ${key}`);
    return key;
  }
  const form = () => plurals.select(Number(params.count));
  const text = typeof message === "string" ? message : (message[form()] ?? message.other ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    if (/^[A-Z]/.test(name)) return phrase(name.split("_"));
    if (!(name in params)) console.error(`Missing {${name}} in ${key}`);
    return String(params[name]);
  });
}

/** @param {string[]} parts a class, and perhaps a form */
function phrase([named, form]) {
  const kind = named.toLowerCase();
  const [name, own] = [t(`term.class.${kind}`), classNames[`term.class.${kind}`] ?? {}];
  if (!form) return name;
  const part = form === "plural" ? "plural" : "gender";
  const given = own[current] ? own[`${current}_${part}`] : t(`grammar.${part}.${kind}`);
  if (form === "plural") return given ?? t("grammar.plural.unknown", { name });
  const text = t(`grammar.${form.toLowerCase()}.${given ?? "unknown"}`, { name });
  return /^[A-Z]/.test(form) ? text[0].toUpperCase() + text.slice(1) : text;
}

/** @type {Map<string, any>} */
const formatters = new Map();

/** Making one takes far longer than using it. @template T @param {string} kind @param {() => T} make @returns {T} */
function formatter(kind, make) {
  const key = `${current} ${kind}`;
  if (!formatters.has(key)) formatters.set(key, make());
  return formatters.get(key);
}

/**
 * "a, b and c", in the current language.
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listOf(items, type = "conjunction") {
  return formatter(type, () => new Intl.ListFormat(current, { type })).format(items);
}

/** What is nearly certain is never rounded to certain. @param {number} share from 0 to 1 */
export function percent(share, least = 0) {
  const digits = Math.min(share, 1 - share) < 0.01 ? 1 : least;
  const options = { minimumFractionDigits: least, maximumFractionDigits: digits };
  const make = () => new Intl.NumberFormat(current, { style: "percent", ...options });
  return formatter(`${least} ${digits}`, make).format(share);
}

/** With one decimal. @param {number} value */
export function tenths(value) {
  const options = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return formatter("tenths", () => new Intl.NumberFormat(current, options)).format(value);
}

/** A built-in bot's level, or the class of a user's own. @param {string} bot */
export function botName(bot) {
  return hasWords(`term.bot.${bot}`) ? t(`term.bot.${bot}`) : bot.slice(bot.lastIndexOf(":") + 1);
}

/** @param {string | null} preset @param {string} [variant] its own name */
export function rulesName(preset, variant) {
  return variant || t(preset ? `term.preset.${preset}` : "online.custom_rules");
}

/** A tournament's bots are entered as "bot:easy", "bot:easy 2" and so on. @param {string} name */
export function entrantName(name) {
  return name.replace(/^bot:(\w+)/, (_, bot) => t("start.bot", { level: botName(bot) }));
}
