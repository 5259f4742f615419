/** The site's copy for offline use, and its new versions. browser/service-worker.js keeps them. */

import { asset } from "../base/assets.js";
import { isKept } from "../transport/engine.js";

const VERSION = asset("").split("/").at(-2);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Another tab has let a newer version in. */
let replaced = false;

/** @param {() => void} onChange called whenever `hasUpdate` may have changed */
export function watchVersions(onChange) {
  const manifest = document.querySelector("link[rel=manifest]");
  if (location.pathname.endsWith("/index.html")) manifest?.setAttribute("href", "manifest-index.json");
  let controlled = isKept();
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    [replaced, controlled] = [controlled, true];
    onChange();
  });
  void navigator.serviceWorker?.ready.then((found) => {
    registration = found;
    const watch = () => found.installing?.addEventListener("statechange", onChange);
    found.addEventListener("updatefound", watch);
    watch();
    onChange();
  });
}

/** Makes the copy, or mends it. */
export async function keepForOffline() {
  (await navigator.serviceWorker?.register("service-worker.js"))?.active?.postMessage(VERSION);
}

export function hasUpdate() {
  return replaced || Boolean(registration?.waiting && isKept());
}

/** Opens the page again, in the newest version that this browser has. */
export function update() {
  if (!registration?.waiting || !isKept()) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("update");
}
