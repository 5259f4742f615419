import { html, nothing } from "../base/html.js";
import { language, t } from "../base/words.js";

/** @param {number | null} expires in seconds since 1970 @param {"table" | "tournament"} what */
export function expiry(expires, what) {
  if (expires === null) return nothing;
  const date = new Intl.DateTimeFormat(language(), { dateStyle: "long" }).format(1000 * expires);
  return html`<p class="muted small">${t(`online.expires.${what}`, { date })}</p>`;
}
