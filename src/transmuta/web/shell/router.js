/** `#/NAME/arg/...` shows screens/NAME/screen.js, loaded when it is first needed. */

import { arrive, route, setTitle } from "../base/address.js";
import { html, render } from "../base/html.js";
import { Refusal, explain } from "../base/refusal.js";
import { loadMoreWords, nameClasses, onLanguage, t } from "../base/words.js";

/** A first game needs only these, and the others have words of their own to fetch. */
const FIRST_SCREENS = "start game lobby join".split(" ");
const SCREENS = [
  ...FIRST_SCREENS,
  ..."dice tutorial rules about replay workshop print gallery puzzles strategy tournament".split(" "),
];

/** @type {(() => void) | void} */
let cleanup;
/** @type {(() => void) | null} */
let redraw = null;
let visits = 0;
/** @type {(name: string) => Promise<any>} */
let loadScreen;

/**
 * A screen that holds unsaved state redraws itself when the language changes; any other is
 * mounted again.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function redrawOnLanguage(root, draw) {
  if (root.isConnected) redraw = draw;
}

/**
 * @param {HTMLElement} root
 * @param {string} message
 * @param {string} [lasting] the heading of a problem that trying again won't mend
 */
export function showProblem(root, message, lasting) {
  const page = document.createElement("div");
  if (root.isConnected) document.body.classList.remove("at-table");
  root.replaceChildren(page);
  render(
    html`<div class="page narrow stack">
      <h1>${lasting ?? t("shell.problem")}</h1>
      <p role="alert">${message}</p>
      <div class="row">
        <a class="button primary" href="#/">${t("shell.home")}</a>
        <button class="button" ?hidden=${lasting} @click=${() => location.reload()}>${t("shell.retry")}</button>
      </div>
    </div>`,
    page,
  );
}

async function show() {
  const visit = ++visits;
  const [name, ...args] = route();
  arrive();
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const root = Object.assign(document.createElement("div"), { className: "screen" });
  root.dataset.loading = t("shell.loading");
  cleanup?.();
  cleanup = undefined;
  redraw = null;
  nameClasses();
  document.body.classList.remove("at-table");
  main.replaceChildren(root);
  setTitle(root, "");
  scrollTo(0, 0);
  if (visit > 1) main.focus({ preventScroll: true });
  if (!SCREENS.includes(name)) return showProblem(root, t("shell.not_found"));
  try {
    const [screen] = await Promise.all([loadScreen(name), FIRST_SCREENS.includes(name) || loadMoreWords()]);
    if (visit !== visits) return;
    const leave = await screen.default(root, args);
    if (visit === visits) cleanup = leave;
    else leave?.();
  } catch (error) {
    const refused = error instanceof Refusal;
    if (!refused) console.error(error);
    showProblem(root, refused ? explain(error) : t("shell.failed"));
  }
}

/** @param {typeof loadScreen} load */
export function startRouter(load) {
  loadScreen = load;
  addEventListener("hashchange", show);
  onLanguage(() => void (redraw ?? show)());
  return show();
}
