/**
 * How long this browser keeps the site's games, and how to move them.
 * Safari's limits are in https://webkit.org/tracking-prevention/, and hold for every browser on an iPhone.
 */

import { html } from "../base/html.js";
import { t } from "../base/words.js";

/** Where Safari shows the page, since each of these has storage of its own. Null in other browsers. */
export function placeInSafari() {
  if (navigator.vendor !== "Apple Computer, Inc.") return null;
  if ([...location.ancestorOrigins].some((origin) => origin !== location.origin)) return "frame";
  return /** @type {any} */ (navigator).standalone || matchMedia("(display-mode: standalone)").matches ? "app" : "tab";
}

/** For the dialog that exports and imports. @param {boolean | undefined} persisted */
export function keepingAdvice(persisted) {
  const place = placeInSafari();
  if (!place) return html`<p class="muted">${t(persisted ? "site.keeping.persisted" : "site.keeping.at_risk")}</p>`;
  const ownTab = html`<a href=${location.pathname} target="_blank">${t("site.keeping.frame.2")}</a>`;
  return html`<p class="muted">${t(`site.keeping.${place}`)}</p>
    <ol>
      <li>${t(place === "app" ? "site.keeping.app.1" : "site.keeping.export")}</li>
      <li>${place === "frame" ? ownTab : t(`site.keeping.${place}.2`)}</li>
      <li>${t(`site.keeping.${place}.3`)}</li>
    </ol>`;
}
