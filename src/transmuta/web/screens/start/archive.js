/** Exporting and importing everything that this browser keeps, in one file. */

import { attempt } from "../../base/attempt.js";
import { openDialog } from "../../base/dialog.js";
import { fileButton, saveFile } from "../../base/files.js";
import { icon } from "../../base/icons.js";
import { go } from "../../base/address.js";
import { adoptKept, allKept } from "../../kept/transfer.js";
import { t } from "../../base/words.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { html, nothing } from "../../base/html.js";

const LARGEST_MB = 64;

export async function openArchive() {
  const persisted = await navigator.storage?.persisted?.().catch(() => false);
  let [said, problem, changed] = ["", "", false];
  /** @type {number | null} */
  let progress = null;

  async function exportAll() {
    saveFile(
      `transmuta-${new Date().toISOString().slice(0, 10)}.json`,
      await call("archive/export", { browser: allKept() }),
    );
  }

  /** @param {File} file */
  async function importAll(file) {
    const onProgress = (/** @type {number} */ share) => ((progress = share), dialog.redraw());
    said = problem = "";
    onProgress(0);
    try {
      if (file.size > LARGEST_MB * 2 ** 20) problem = t("archive.too_big", { file: file.name, limit: LARGEST_MB });
      else {
        const { browser, ...counts } = await call("archive/import", file, { onProgress });
        changed = true;
        said = t("archive.imported", counts);
        if (counts.damaged) problem = t("archive.damaged", { count: counts.damaged });
        if (!adoptKept(browser)) problem += ` ${t("archive.settings_unsaved")}`;
      }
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
        ${IN_BROWSER ? html`<p class="muted">${t(persisted ? "archive.persisted" : "archive.at_risk")}</p>` : nothing}
        <div class="row" ?hidden=${progress !== null}>
          <button class="button primary" @click=${() => attempt(exportAll())}>
            ${icon("download")}${t("archive.export")}
          </button>
          ${fileButton(t("archive.import"), importAll)}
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
