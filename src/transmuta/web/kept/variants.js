/** When two of a designer's variants are the same one, and how two browsers' variants merge. */

import { newMark } from "./marks.js";

/** @typedef {{id: string, name: string, base: string, rules: any, edits: string[]}} Variant */

export const LONGEST_NAME = 60;
const MOST_EDITS = 100;

/** @param {string} text @param {number} letters */
function cut(text, letters) {
  return [...text].slice(0, letters).join("");
}

/** A name without the number that told it from another. @param {string} name */
function stem(name) {
  return cut(name.trim().replace(/( \d{1,3}){1,9}$/, ""), LONGEST_NAME - 4);
}

/** @param {string} wanted @param {{name: string}[]} others */
export function unusedName(wanted, others) {
  const taken = new Set(others.map(({ name }) => name));
  let name = cut(wanted.trim(), LONGEST_NAME);
  for (let number = 2; taken.has(name); number++) name = `${stem(wanted)} ${number}`;
  return name;
}

/** The same text for the same rules, which may lack an option that is off. @param {any} rules */
function canonical(rules) {
  const isOn = (/** @type {any} */ value) => value && (typeof value !== "object" || Object.keys(value).length);
  return JSON.stringify(Object.fromEntries(Object.entries(rules).filter(([, value]) => isOn(value))), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/** @param {any} one @param {any} other */
export function sameRules(one, other) {
  return canonical(one) === canonical(other);
}

/** @param {{name: string, rules: any}} one @param {{name: string, rules: any}} other */
export function sameVariant(one, other) {
  return stem(one.name) === stem(other.name) && sameRules(one.rules, other.rules);
}

/** @param {Variant} variant @param {Partial<Variant>} changes */
export function edited(variant, changes) {
  return { ...variant, ...changes, edits: [...variant.edits, newMark()].slice(-MOST_EDITS) };
}

/** Whether `later` is `earlier`, or was made by changing it. @param {Variant} later @param {Variant} earlier */
function follows(later, earlier) {
  return later.edits.includes(earlier.edits.at(-1) ?? "");
}

/**
 * A variant that changed on one side only is brought up to date. One that changed on both is kept in both forms.
 * @param {Variant[]} here @param {Variant[]} there
 */
export function mergedVariants(here, there) {
  const merged = [...here];
  for (const theirs of there) {
    if (merged.some((own) => follows(own, theirs))) continue;
    const older = merged.findIndex((own) => follows(theirs, own));
    const isTwin = (/** @type {Variant} */ own) =>
      sameVariant(own, theirs) && !(own.edits.length && theirs.edits.length);
    if (older < 0 && merged.some(isTwin)) continue;
    const others = merged.filter((_, index) => index !== older);
    const id = merged[older]?.id ?? (others.some((own) => own.id === theirs.id) ? newMark() : theirs.id);
    merged[older < 0 ? merged.length : older] = { ...theirs, id, name: unusedName(theirs.name, others) };
  }
  return merged;
}
