/** The page's address and title. */

let [mark, title] = ["", ""];

/** The current screen's name, then its arguments. */
export function route() {
  const parts = location.hash.replace(/^#\/?/, "").split("/").filter(Boolean);
  try {
    return parts.length ? parts.map(decodeURIComponent) : ["start"];
  } catch {
    return parts;
  }
}

/** @param {string} path such as "/game/abc" */
export function go(path) {
  if (location.hash === `#${path}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = path;
}

// A screen may be left while it is loading. What takes its `root` then does nothing.

/** Goes on, and leaves no step for the Back button. @param {HTMLElement} root @param {string} path */
export function redirect(root, path) {
  if (root.isConnected) location.replace(`#${path}`);
}

/** Changes the address, and leaves the screen as it is. @param {HTMLElement} root @param {string} path */
export function setAddress(root, path) {
  if (root.isConnected) history.replaceState(history.state, "", `#${path}`);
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
