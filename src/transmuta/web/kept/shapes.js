/** Types for what is stored. A shape takes any JSON, and gives the usual value for each part that doesn't fit. */

/** @template T @typedef {(value: any) => T} Shape */
/**
 * A field that may be undefined may be left out.
 * @template T
 * @typedef {Partial<T> & {[K in keyof T as undefined extends T[K] ? never : K]: T[K]}} Fields
 */

/** @returns {Shape<string>} */
export function text(usual = "") {
  return (value) => (typeof value === "string" ? value : usual);
}

/** @returns {Shape<number>} */
export function number(usual = 0) {
  return (value) => (Number.isFinite(value) ? value : usual);
}

/** @returns {Shape<boolean>} */
export function flag(usual = false) {
  return (value) => (typeof value === "boolean" ? value : usual);
}

/** The first is the usual one. @template {string} T @param {T[]} values @returns {Shape<T>} */
export function oneOf(...values) {
  return (value) => (values.includes(value) ? value : values[0]);
}

/** What the app wrote, and checks when it is handed back. @type {Shape<any>} */
export const unchecked = (value) => value;

/** @template T @param {Shape<T>} shape @returns {Shape<T | undefined>} */
export function optional(shape) {
  return (value) => (value === undefined || value === null ? undefined : shape(value));
}

/** @template T @param {Shape<T>} shape @returns {Shape<T[]>} */
export function list(shape) {
  return (value) => (Array.isArray(value) ? value.map(shape) : []);
}

/** A list with one item for each of `shapes`. @template T @param {Shape<T>[]} shapes @returns {Shape<T[]>} */
export function row(...shapes) {
  return (value) => shapes.map((shape, index) => shape(value?.[index]));
}

/** @template T @param {Shape<T>} shape @returns {Shape<Record<string, T>>} */
export function byName(shape) {
  return (value) => {
    const entries = value?.constructor === Object ? Object.entries(value) : [];
    return Object.fromEntries(entries.map(([name, item]) => [name, shape(item)]));
  };
}

/**
 * @template {Record<string, Shape<any>>} S
 * @param {S} shapes
 * @returns {Shape<Fields<{[K in keyof S]: ReturnType<S[K]>}>>}
 */
export function fields(shapes) {
  const entries = Object.entries(shapes);
  return (value) => /** @type {any} */ (Object.fromEntries(entries.map(([key, shape]) => [key, shape(value?.[key])])));
}
