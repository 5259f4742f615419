/** The file that holds all of a player's games, and all that their browser keeps. */

import { Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";
import { adoptKept, allKept } from "../kept/transfer.js";
import { call } from "./app.js";

const PART_BYTES = 16 * 2 ** 20;
/** For a file whose lines are not as an export leaves them, which has to go whole. */
const LARGEST_MB = 1024;
const [OPENING, CLOSING] = [',"games":[\n', "\n]}\n"];

export function exportAll() {
  return call("archive/export", { browser: allKept() });
}

/** Where the line that goes on at `from` ends. @param {Blob} file @param {number} from */
async function lineEnd(file, from) {
  for (let at = from; at < file.size; at += 2 ** 20) {
    const found = new Uint8Array(await file.slice(at, at + 2 ** 20).arrayBuffer()).indexOf(10);
    if (found >= 0) return at + found + 1;
  }
  return file.size;
}

/** Smaller archives, each with the file's first line and some of its games. @param {Blob} file @param {number} size */
export async function partsOf(file, size = PART_BYTES) {
  const [head, end] = [file.slice(0, await lineEnd(file, 0)), file.size - CLOSING.length];
  const lined = (await head.slice(-OPENING.length).text()) + (await file.slice(end).text()) === OPENING + CLOSING;
  if (!lined || file.size <= head.size + size) return [file];
  const parts = [];
  for (let from = head.size; from < end;) {
    const to = await lineEnd(file, from + size);
    // A comma and a line break part the games.
    parts.push(new Blob([head, file.slice(from, to < end ? to - 2 : end), CLOSING]));
    from = to;
  }
  return parts;
}

/** @param {Blob} file @param {(share: number) => void} onProgress */
export async function importAll(file, onProgress) {
  const parts = await partsOf(file);
  if (parts.some(({ size }) => size > LARGEST_MB * 2 ** 20))
    throw new Refusal(413, { message: t("archive.too_big", { limit: LARGEST_MB }) });
  /** @type {import("./protocol.js").Imported} */
  const whole = { arrivals: {}, damaged: 0, browser: {} };
  for (const [index, part] of parts.entries()) {
    const options = { onProgress: (/** @type {number} */ share) => onProgress((index + share) / parts.length) };
    const { arrivals, damaged, browser } = await call("archive/import", part, options);
    Object.assign(whole, { arrivals: { ...whole.arrivals, ...arrivals }, damaged: whole.damaged + damaged, browser });
  }
  const changes = Object.values(whole.arrivals).map(({ change }) => change);
  const count = (/** @type {string} */ wanted) => changes.filter((change) => change === wanted).length;
  return {
    added: changes.length - count("none"),
    known: count("none"),
    copies: count("copy"),
    damaged: whole.damaged,
    stored: adoptKept(whole.browser, whole.arrivals),
  };
}
