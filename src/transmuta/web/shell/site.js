/** What only the static site has: loading the engine, working offline, and new versions. */

import { engine, startEngine } from "../transport/browser.js";
import { html, nothing, render } from "../base/html.js";
import { asset } from "../base/assets.js";
import { route } from "../base/address.js";
import { onLanguage, percent, t } from "../base/words.js";

const VERSION = asset("").split("/").at(-2);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let registering = false;
let warned = false;

/** @param {Promise<unknown>} shown the first screen */
export function startSite(shown) {
  engine.onChange = () => {
    // Not before, or both would download the same files at once.
    if (engine.status === "ready" && !registering) void keepForOffline().catch(console.warn);
    draw();
  };
  onLanguage(draw);
  addEventListener("hashchange", draw);
  addEventListener("online", startEngine);
  void shown.then(startEngine);
}

async function keepForOffline() {
  registering = true;
  // It is missing on plain HTTP, where the site works but only online.
  registration = await navigator.serviceWorker?.register("service-worker.js");
  const watch = () => registration?.installing?.addEventListener("statechange", draw);
  registration?.addEventListener("updatefound", watch);
  registration?.active?.postMessage(VERSION);
  watch();
  draw();
}

function update() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}

function draw() {
  render(notice(), /** @type {HTMLElement} */ (document.getElementById("site-notice")));
}

function notice() {
  /** @type {(text: string, label: string, act: () => unknown) => unknown} */
  const line = (text, label, act) =>
    html`<p role="alert">${text}</p>
      <button class="button" @click=${act}>${label}</button>`;
  if (engine.status === "failed") return line(t("site.download_failed"), t("shell.retry"), startEngine);
  if (engine.awaited) {
    const text = engine.share < 1 ? t("site.downloading", { share: percent(engine.share) }) : t("site.starting");
    return html`<label
      >${text}${
        engine.share < 1 ? html`<progress .value=${engine.share}></progress>` : html`<progress></progress>`
      }</label
    >`;
  }
  if (engine.unsaved && !warned) {
    const text = t(engine.unsaved === "VersionError" ? "site.newer_storage" : "site.unsaved");
    return line(text, t("site.understood"), () => ((warned = true), draw()));
  }
  const updatable = registration?.waiting && navigator.serviceWorker.controller && route()[0] === "start";
  return updatable ? line(t("site.new_version"), t("site.update"), update) : nothing;
}
