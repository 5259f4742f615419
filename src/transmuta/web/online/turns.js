/** The games with other people in which it is this browser's turn, and the signs that say so. */

import { asset } from "../base/assets.js";
import { go, markTitle, pageAddress } from "../base/address.js";
import { onLanguage, t } from "../base/words.js";

/** Who plays in each, by its id. @type {Map<string, string>} */
const awaiting = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

const mark = () => markTitle(awaiting.size ? t("online.your_turn") : "");
onLanguage(mark);

export function myTurns() {
  return [...awaiting.keys()];
}

/** @param {() => void} listener @returns {() => void} stops listening */
export function onTurns(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {string} id @param {string | null} names null if it is not our turn there */
export function noteTurn(id, names) {
  if (awaiting.has(id) === (names !== null)) return;
  if (names === null) awaiting.delete(id);
  else awaiting.set(id, names);
  // If that fails, the title has its mark all the same.
  void notify(id, names).catch(() => {});
  mark();
  for (const listener of [...listeners]) listener();
}

export function canAskToNotify() {
  return "serviceWorker" in navigator && "Notification" in window && Notification.permission === "default";
}

navigator.serviceWorker?.addEventListener("message", ({ data }) => go(`/game/${data.game}`));

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let notifier;

async function startNotifier() {
  const registration = await navigator.serviceWorker.register(asset("online/notifier.js"));
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active) await new Promise((changed) => (starting.onstatechange = changed));
  return registration;
}

/** Shows a game's notification, or takes it away. @param {string} id @param {string | null} names */
async function notify(id, names) {
  if (window.Notification?.permission !== "granted") return;
  const registration = await (notifier ??= startNotifier());
  if (names === null) for (const shown of await registration.getNotifications({ tag: id })) shown.close();
  else if (document.hidden)
    await registration.showNotification(t("online.your_turn"), {
      body: names,
      tag: id,
      data: `${pageAddress()}/#/game/${id}`,
    });
}
