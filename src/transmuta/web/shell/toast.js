const SHOWN_MS = 3000;
const MS_PER_LETTER = 45;

let timer = 0;

/**
 * A short message that screen readers announce too. It replaces the one before.
 * @param {string} message
 */
export function toast(message) {
  const host = /** @type {HTMLElement} */ (document.getElementById("toasts"));
  host.replaceChildren(
    Object.assign(document.createElement("p"), { className: "toast", textContent: message }),
  );
  clearTimeout(timer);
  timer = setTimeout(() => host.replaceChildren(), SHOWN_MS + MS_PER_LETTER * message.length);
}
