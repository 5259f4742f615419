/** A record dropped anywhere on the page, or chosen from disk, goes to the replay screen. */

import { go } from "./router.js";
import { t } from "./words.js";

/** @type {File | null} */
let dropped = null;

/** @param {File} file */
export function openRecord(file) {
  dropped = file;
  go("/replay");
}

/** The record last handed over, if any. */
export function droppedRecord() {
  return dropped;
}

export function acceptDroppedRecords() {
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dropping = t("shell.drop");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.dropping;
  });
  addEventListener("drop", (event) => {
    delete dataset.dropping;
    const file = event.dataTransfer?.files[0];
    if (event.defaultPrevented || !file) return;
    event.preventDefault();
    openRecord(file);
  });
}
