/** Exporting and importing everything that this browser keeps, in one file. */

import { attempt } from "../../base/attempt.js";
import { openDialog } from "../../base/dialog.js";
import { fileButton, saveFile } from "../../base/files.js";
import { icon } from "../../base/icons.js";
import { go } from "../../base/address.js";
import { settings } from "../../kept/settings.js";
import { keepingAdvice } from "../../shell/keeping.js";
import { exportAll, importAll } from "../../transport/archive.js";
import { LANGUAGES, language, setLanguage, t } from "../../base/words.js";
import { IN_BROWSER } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { html, nothing } from "../../base/html.js";

export async function openArchive() {
  const persisted = await navigator.storage?.persisted?.().catch(() => false);
  let [said, problem, changed] = ["", "", false];
  /** @type {number | null} */
  let progress = null;

  const save = async () => saveFile(`transmuta-${new Date().toISOString().slice(0, 10)}.json`, await exportAll());

  /** @param {File} file */
  async function take(file) {
    const onProgress = (/** @type {number} */ share) => ((progress = share), dialog.redraw());
    said = problem = "";
    onProgress(0);
    try {
      changed = true;
      const { copies, damaged, stored, ...counts } = await importAll(file, onProgress);
      const lang = LANGUAGES.find((each) => each === settings.language);
      if (lang && lang !== language()) await setLanguage(lang);
      said = t("archive.imported", counts);
      if (copies) said += ` ${t("archive.copies", { count: copies })}`;
      if (damaged) problem = t("archive.damaged", { count: damaged });
      if (!stored) problem += ` ${t("archive.settings_unsaved")}`;
    } catch (error) {
      problem = `${file.name}: ${explain(error)}`;
    }
    progress = null;
    dialog.redraw();
  }

  const dialog = openDialog(
    () => t("archive.title"),
    () =>
      html`<p>${t("archive.about")}</p>
        ${IN_BROWSER ? keepingAdvice(persisted) : html`<p class="muted">${t("archive.no_tournaments")}</p>`}
        <div class="row" ?hidden=${progress !== null}>
          <button class="button primary" @click=${() => attempt(save())}>
            ${icon("download")}${t("archive.export")}
          </button>
          ${fileButton(t("archive.import"), take)}
        </div>
        ${
          progress === null ? nothing : html`<progress aria-label=${t("archive.import")} .value=${progress}></progress>`
        }
        <p role="status">${said}</p>
        <p role="alert" class="error">${problem}</p>`,
  );
  await dialog.closed;
  if (changed) go("/");
}
