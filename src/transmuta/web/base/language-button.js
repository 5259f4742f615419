import { html } from "./html.js";
import { toast } from "./toast.js";
import { language, setLanguage, t } from "./words.js";

/** Switches between our two languages, and names the other one in its own words. */
export function languageButton() {
  const other = language() === "en" ? "es" : "en";
  const change = () => setLanguage(other).catch(() => toast(t("shell.unreachable")));
  return html`<button class="button quiet" lang=${other} @click=${change}>${t("shell.other_language")}</button>`;
}
