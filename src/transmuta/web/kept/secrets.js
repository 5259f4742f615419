/** Making secrets, and reading them from links. */

const LENGTH = 32;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** What a chat may have taken for punctuation, and left off the end of a link. */
export const ENDINGS = ["", "_", "-", "__", "_-", "-_", "--"];

/** 190 random bits. `crypto.randomUUID` is missing on plain HTTP, which is how a LAN connects. */
export function randomText() {
  return Array.from(crypto.getRandomValues(new Uint32Array(LENGTH)), (each) => LETTERS[each % LETTERS.length]).join("");
}

/**
 * What a secret may have been before its link lost its end. The host still takes only the right one.
 * @param {string} text
 */
export function restored(text) {
  if (!/^[\w-]{1,64}$/.test(text)) return [];
  if (text.length >= LENGTH) return [text];
  return ENDINGS.map((ending) => text + ending).filter(({ length }) => length === LENGTH);
}

/** Those of a seat link. @param {string} text */
export function secretsIn(text) {
  return text.split(",").flatMap(restored);
}
