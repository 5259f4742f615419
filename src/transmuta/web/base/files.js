/** Files that the player opens and saves. */

import { html } from "./html.js";
import { icon } from "./icons.js";

/**
 * A button that picks a file from disk.
 * @param {string} label
 * @param {(file: File) => unknown} take
 * @param {string} [className]
 */
export function fileButton(label, take, className = "") {
  /** @param {{target: HTMLInputElement}} event */
  const picked = ({ target }) => {
    const file = target.files?.[0];
    // The same file may be picked again, once it is mended.
    target.value = "";
    if (file) take(file);
  };
  return html`<label class="button file ${className}"
    >${icon("upload")}${label}<input type="file" @change=${picked}
  /></label>`;
}

/** @param {string} name @param {BlobPart} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it a while after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
