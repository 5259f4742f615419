const SHOWN_MS = 3000;
const MS_PER_LETTER = 45;

const host = /** @type {HTMLElement} */ (document.getElementById("toasts"));
let timer = 0;

/**
 * A short message that screen readers announce too. It replaces the one before.
 * @param {string} message
 */
export function toast(message) {
  // Over an open dialog, which would otherwise dim it and hide it from screen readers.
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (host.parentNode !== top) top.append(host);
  host.replaceChildren(Object.assign(document.createElement("p"), { className: "toast", textContent: message }));
  clearTimeout(timer);
  timer = setTimeout(() => host.replaceChildren(), SHOWN_MS + MS_PER_LETTER * message.length);
}
