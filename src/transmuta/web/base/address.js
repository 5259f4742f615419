/** The page's address and title. */

let [mark, title, shown] = ["", "", ""];

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Without what a chat or a mail filter put after a link's last word. @param {string} part */
function trimmed(part) {
  if (!/\w/.test(part)) return "";
  return /^[\w-]+(?:[ .,][\w-]+)*/.exec(part)?.[0] ?? part;
}

/** The current screen's name, then its arguments. */
export function route() {
  const [path] = location.hash.slice(1).split(/[?&#]/);
  // Some filters escape every slash.
  const parts = (path.includes("/") ? path.split("/").map(unescaped) : unescaped(path).split("/")).filter(Boolean);
  const last = trimmed(parts.pop() ?? "");
  const whole = last ? [...parts, last] : parts;
  return whole.length ? whole : ["start"];
}

/** @param {string} path such as "/game/abc" */
export function go(path) {
  if (location.hash === `#${path}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = path;
}

/** The router is about to show the screen that the address names. */
export function arrive() {
  shown = location.hash;
}

/**
 * A screen may be left while it is loading or waiting, and what takes its `root` then does nothing. The address
 * changes some time before the router hears of it.
 * @param {HTMLElement} root
 */
function isCurrent(root) {
  return root.isConnected && location.hash === shown;
}

/** Goes on, and leaves no step for the Back button. @param {HTMLElement} root @param {string} path */
export function redirect(root, path) {
  if (isCurrent(root)) location.replace(`#${path}`);
}

/** Changes the address, and leaves the screen as it is. @param {HTMLElement} root @param {string} path */
export function setAddress(root, path) {
  if (!isCurrent(root)) return;
  history.replaceState(history.state, "", `#${path}`);
  shown = location.hash;
}

/** Where the page is, to go before "/#/" in a link. */
export function pageAddress() {
  return new URL(".", document.baseURI).href.slice(0, -1);
}

/** @param {HTMLElement} root @param {string} text */
export function setTitle(root, text) {
  if (root.isConnected) entitle(text);
}

/** @param {string} text */
function entitle(text) {
  title = text;
  document.title = [mark, title, "Transmuta"].filter(Boolean).join(" · ");
}

/** Goes before the title of every screen. @param {string} text */
export function markTitle(text) {
  mark = text && `● ${text}`;
  entitle(title);
}
