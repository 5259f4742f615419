/** A file dropped anywhere on the page goes to the screen that reads its kind. */

import { go } from "../base/address.js";
import { t } from "../base/words.js";

/** @type {File | null} */
let handed = null;

/** @type {{words: () => string, take: (file: File) => unknown} | null} */
let taker = null;

/**
 * Gives dropped files to the screen that is open.
 * @param {() => string} words what may be dropped
 * @param {(file: File) => unknown} take
 * @returns {() => void} stops that
 */
export function takeDroppedFiles(words, take) {
  const own = (taker = { words, take });
  return () => taker === own && (taker = null);
}

/** @param {File} file */
export function openRecord(file) {
  handed = file;
  go("/replay");
}

/** The file last handed over, once. */
export function takeFile() {
  const file = handed;
  handed = null;
  return file;
}

export function acceptDroppedFiles() {
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dropping = taker?.words() ?? t("shell.drop");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.dropping;
  });
  addEventListener("drop", (event) => {
    delete dataset.dropping;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (taker) return taker.take(file);
    const inWorkshop = location.hash.startsWith("#/workshop");
    if (!/\.toml(\.txt)?$/i.test(file.name)) return openRecord(file);
    handed = file;
    go(inWorkshop ? location.hash.slice(1) : "/rules");
  });
}
