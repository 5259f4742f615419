/**
 * lit-html, made safe for a browser's translation. That replaces text nodes with its own, so a
 * text that changed in place would go stale. Here, a text that changes gets a new node.
 */

import { guard } from "../vendor/directives/guard.js";
import { html as litHtml } from "../vendor/lit-html.js";

export { nothing, render, svg } from "../vendor/lit-html.js";

/** For each template, its values that stand between tags. @type {WeakMap<object, number[]>} */
const textPlaces = new WeakMap();

/** @param {TemplateStringsArray} strings @param {...unknown} values */
export function html(strings, ...values) {
  const places = textPlaces.get(strings) ?? placesIn(strings);
  for (const at of places) {
    const value = values[at];
    if (typeof value === "string" || typeof value === "number")
      values[at] = guard([value], () => new Text(String(value)));
  }
  return litHtml(strings, ...values);
}

/** @param {TemplateStringsArray} strings */
function placesIn(strings) {
  let before = "";
  const places = strings.slice(0, -1).flatMap((text, at) => {
    before += text;
    return before.lastIndexOf("<") > before.lastIndexOf(">") ? [] : [at];
  });
  textPlaces.set(strings, places);
  return places;
}
