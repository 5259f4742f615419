/** Where the page's own files are. On the static site their folder is named for its version. */

const FOLDER = new URL("..", import.meta.url).href;

/** @param {string} path such as "art/favicon.svg" */
export function asset(path) {
  return FOLDER + path;
}
