import { asset } from "./assets.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a style sheet, once, and waits for it, so that a screen never shows unstyled.
 * @param {string} path under static/, such as "table/table.css"
 */
export async function loadStyle(path) {
  if (!sheets.has(path)) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: asset(`${path}`),
    });
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        sheets.delete(path);
        link.remove();
        reject(new Error(`Could not load ${path}`));
      };
    });
    sheets.set(path, loaded);
    document.head.append(link);
  }
  await sheets.get(path);
}
