/** The service worker that notifications belong to, since a phone shows no others. It serves no files. */

const notifier = /** @type {any} */ (self);

/** @param {Notification} notification its `tag` is a game's id, and its `data` that game's address */
async function openGame(notification) {
  notification.close();
  const [tab] = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!tab) return notifier.clients.openWindow(notification.data);
  tab.postMessage({ game: notification.tag });
  return tab.focus();
}

notifier.onnotificationclick = (/** @type {any} */ event) => event.waitUntil(openGame(event.notification));
