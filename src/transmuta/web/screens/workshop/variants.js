/** The presets and a designer's own variants, which this browser keeps. */

import { keptWorkshop } from "../../kept/keys.js";
import { newMark } from "../../kept/marks.js";
import { edited, sameRules, sameVariant, unusedName } from "../../kept/variants.js";
import { t } from "../../base/words.js";

/**
 * @typedef {import("../../transport/protocol.js").OptionForm} Option
 * @typedef {import("../../transport/protocol.js").Stock} Stock
 * @typedef {import("../../kept/variants.js").Variant} Variant a preset's id is its `base`
 */

const FIRST = "original";

export class Variants {
  /** The browser refused to store them, so they last only as long as this screen. */
  unkept = false;
  #stock;
  #chosen = keptWorkshop.read().chosen;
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
    this.#own = keptWorkshop
      .read()
      .variants.filter(({ id, rules }) => id && rules.board?.players)
      .map((each) => ({
        ...each,
        base: each.base in presets ? each.base : FIRST,
        rules: { ...presets[FIRST], ...each.rules },
      }));
  }

  /** @returns {Variant[]} */
  get all() {
    const presets = Object.entries(this.#stock.presets);
    return [
      ...presets.map(([id, rules]) => ({ id, name: t(`term.preset.${id}`), base: id, rules, edits: [] })),
      ...this.#own,
    ];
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
    const id = newMark();
    this.#own.push({ id, name: this.#unused(name), base, rules, edits: [newMark()] });
    this.choose(id);
  }

  /** Rules from a link or a file. Opening the same ones again adds nothing.
   * @param {{rules: any, base: string}} read @param {string} [otherName] for rules that have none */
  adopt({ rules: { name, ...rules }, base }, otherName = "") {
    const same = this.all.find((each) => (name ? sameVariant(each, { name, rules }) : sameRules(each.rules, rules)));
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
    this.#edit({ rules: { ...this.current.rules, ...options } });
    this.#save();
  }

  /** @param {string} name */
  rename(name) {
    if (name.trim() && name.trim() !== this.current.name) this.#edit({ name: this.#unused(name) });
    this.#save();
  }

  remove() {
    const { id, base } = this.current;
    this.#own = this.#own.filter((each) => each.id !== id);
    this.choose(base);
  }

  /** @param {string} wanted */
  #unused(wanted) {
    return unusedName(wanted.trim() || t("workshop.my_variant"), this.all);
  }

  /** @param {Partial<Variant>} changes */
  #edit(changes) {
    Object.assign(this.current, edited(this.current, changes));
  }

  #save() {
    const kept = keptWorkshop.write({ chosen: this.#chosen, variants: this.#own });
    this.unkept = !kept && this.#own.length > 0;
  }
}
