/** The presets and a designer's own variants, which this browser keeps. */

import { recall, remember } from "../../kept/settings.js";
import { t } from "../../base/words.js";

/**
 * @typedef {import("../../transport/protocol.js").OptionForm} Option
 * @typedef {import("../../transport/protocol.js").Stock} Stock
 * @typedef {{id: string, name: string, base: string, rules: any}} Variant a preset's id is its `base`
 */

const KEY = "transmuta.workshop";
const FORMAT = 1;
const FIRST = "original";
export const LONGEST_NAME = 60;

/** @param {string} text @param {number} letters */
function cut(text, letters) {
  return [...text].slice(0, letters).join("");
}

/** The same text, whatever the order of the keys. @param {unknown} rules */
function canonical(rules) {
  return JSON.stringify(rules, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

export class Variants {
  /** The browser refused to store them, so they last only as long as this screen. */
  unkept = false;
  #stock;
  #chosen = recall(KEY)?.chosen ?? FIRST;
  /** @type {Variant[]} */
  #own = [];

  /** @param {Stock} stock */
  constructor(stock) {
    this.#stock = stock;
    this.reload();
  }

  /** Takes up what another tab has saved. An option added since has its original value. */
  reload() {
    const { presets } = this.#stock;
    const kept = recall(KEY)?.variants;
    this.#own = (Array.isArray(kept) ? kept : [])
      .filter((each) => each?.id && each.rules?.board?.players)
      .map(({ id, name, base, rules }) => ({
        id,
        name: String(name),
        base: base in presets ? base : FIRST,
        rules: { ...presets[FIRST], ...rules },
      }));
  }

  /** @returns {Variant[]} */
  get all() {
    const presets = Object.entries(this.#stock.presets);
    return [...presets.map(([id, rules]) => ({ id, name: t(`term.preset.${id}`), base: id, rules })), ...this.#own];
  }

  get current() {
    return this.find(this.#chosen);
  }

  /** The rules as they are saved, printed and played: a variant's carry its name. */
  get named() {
    const { name, rules } = this.current;
    return this.isPreset ? rules : { ...rules, name };
  }

  get isPreset() {
    return this.current.id === this.current.base;
  }

  /** @param {string} id */
  find(id) {
    return this.all.find((each) => each.id === id) ?? this.all[0];
  }

  /** @param {string} id */
  choose(id) {
    this.#chosen = id;
    this.#save();
  }

  /** @param {string} name @param {any} rules @param {string} base */
  add(name, rules, base) {
    const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.#own.push({ id, name: this.#unused(name), base, rules });
    this.choose(id);
  }

  /** Rules from a link or a file. Opening the same ones again adds nothing.
   * @param {{rules: any, base: string}} read @param {string} [otherName] for rules that have none */
  adopt({ rules: { name, ...rules }, base }, otherName = "") {
    const same = this.all.find((each) => (!name || name === each.name) && canonical(each.rules) === canonical(rules));
    if (same) this.choose(same.id);
    else this.add(name || otherName, rules, base);
  }

  copy() {
    const { name, rules, base } = this.current;
    this.add(this.isPreset ? t("workshop.my_variant") : name, rules, base);
  }

  /** A preset never changes, so the first change to one starts a variant.
   * @param {Record<string, unknown>} options */
  change(options) {
    if (this.isPreset) this.copy();
    this.current.rules = { ...this.current.rules, ...options };
    this.#save();
  }

  /** @param {string} name */
  rename(name) {
    if (name.trim() && name.trim() !== this.current.name) this.current.name = this.#unused(name);
    this.#save();
  }

  remove() {
    const { id, base } = this.current;
    this.#own = this.#own.filter((each) => each.id !== id);
    this.choose(base);
  }

  /** @param {string} wanted */
  #unused(wanted) {
    const stem = cut(wanted.trim(), LONGEST_NAME) || t("workshop.my_variant");
    const taken = new Set(this.all.map(({ name }) => name));
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${cut(stem, LONGEST_NAME - 4)} ${number}`;
    return name;
  }

  #save() {
    const kept = remember(KEY, { format: FORMAT, chosen: this.#chosen, variants: this.#own });
    this.unkept = !kept && this.#own.length > 0;
  }
}
