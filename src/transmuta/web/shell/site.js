/** What only the static site has: starting the engine, and the notices about that, storage and new versions. */

import { engine, startEngine } from "../transport/engine.js";
import { html, nothing, render } from "../base/html.js";
import { route } from "../base/address.js";
import { attempt } from "../base/attempt.js";
import { onLanguage, percent, t } from "../base/words.js";
import { keptList } from "../kept/keys.js";
import { placeInSafari } from "./keeping.js";
import { hasUpdate, keepForOffline, update, watchVersions } from "./offline.js";

/** @typedef {{loadTable: () => Promise<unknown>, openArchive: () => Promise<unknown>}} ScreenParts */

/** @type {ScreenParts} */
let screens;
let warned = false;
let advised = false;

/** @param {Promise<unknown>} shown the first screen @param {ScreenParts} parts */
export function startSite(shown, parts) {
  screens = parts;
  const { dataset } = document.documentElement;
  /** @type {Promise<unknown> | undefined} */
  let table;
  engine.onChange = () => {
    // The page has nothing else to do while Python starts.
    if (engine.share >= 1) table ??= shown.then(screens.loadTable).catch(() => {});
    // browser/stale-page.js then looks for a newer page, until this one has started.
    if (engine.status === "failed") dispatchEvent(new Event("missingfile"));
    // Not before, or both would download the same files at once.
    if (engine.status === "ready" && !dataset.started) {
      dataset.started = "true";
      void keepForOffline().catch(console.warn);
    }
    draw();
  };
  engine.onChange();
  watchVersions(draw);
  onLanguage(draw);
  addEventListener("hashchange", draw);
  addEventListener("online", startEngine);
  void shown.then(startEngine);
}

function draw() {
  render(notice(), /** @type {HTMLElement} */ (document.getElementById("site-notice")));
}

/** @param {string} text @param {string} label @param {() => unknown} act */
function line(text, label, act) {
  return html`<p role="alert">${text}</p>
    <button class="button" @click=${act}>${label}</button>`;
}

function notice() {
  if (engine.status === "failed") return failure();
  if (engine.status === "stopped") return line(t("site.stopped"), t("site.reload"), update);
  if (engine.superseded) return line(t("site.superseded"), t("site.reload"), update);
  if (engine.blocked) return html`<p role="alert">${t("site.blocked")}</p>`;
  if (engine.awaited) {
    const text = engine.share < 1 ? t("site.downloading", { share: percent(engine.share) }) : t("site.starting");
    // A bar that moved by itself would take the processor from Python.
    const share = engine.share < 1 ? engine.share : Math.max(engine.started, 0.15);
    return html`<label>${text}<progress .value=${share}></progress></label>`;
  }
  if (engine.unsaved && !warned) {
    const text = t(engine.unsaved === "VersionError" ? "site.newer_storage" : "site.unsaved");
    return line(text, t("site.understood"), () => ((warned = true), draw()));
  }
  if (route()[0] !== "start") return nothing;
  // A new version gets in only once the old one has no files to serve.
  const updatable = engine.status === "ready" && hasUpdate();
  return updatable ? line(t("site.new_version"), t("site.update"), update) : adviceInSafari();
}

function failure() {
  const { fault, cause } = engine;
  const texts = {
    download: t("site.download_failed"),
    memory: t("site.no_memory"),
    python: t("site.start_failed", { cause }),
  };
  // A newer version may have mended it.
  return line(texts[fault], t("shell.retry"), hasUpdate() ? update : startEngine);
}

function adviceInSafari() {
  const place = advised ? null : placeInSafari();
  const lead = () => attempt(screens.openArchive().then(() => ((advised = true), draw())));
  if (place === "frame") return line(t("site.in_frame"), t("site.keep_games"), lead);
  const empty = place === "app" && !keptList.read().games.length;
  return empty ? line(t("site.empty_app"), t("site.bring_games"), lead) : nothing;
}
