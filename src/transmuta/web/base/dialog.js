/** Modal dialogs, on the browser's own <dialog>, which keeps the focus and closes on Escape. */

import { html, render } from "./html.js";
import { icon } from "./icons.js";
import { keepShieldOnTop } from "./taps.js";
import { onLanguage, t } from "./words.js";

/** @typedef {{close: (answer?: any) => void, redraw: () => void}} Dialog */

let opened = 0;

/**
 * @param {string | (() => string)} title
 * @param {(dialog: Dialog) => unknown} body
 * @param {string} [className]
 * @returns {Dialog & {element: HTMLElement, closed: Promise<any>}} `closed` gives the answer, or undefined if dismissed
 */
export function openDialog(title, body, className = "") {
  const element = Object.assign(document.createElement("dialog"), {
    className: `dialog ${className}`,
  });
  const id = `dialog-title-${++opened}`;
  /** @type {unknown} */
  let result;
  const dismiss = () => {
    element.close();
    keepShieldOnTop();
  };
  /** @type {Dialog} */
  const dialog = {
    close(answer) {
      result = answer;
      dismiss();
    },
    redraw() {
      render(
        html`<div class="dialog-frame">
          <h2 id=${id}>${typeof title === "string" ? title : title()}</h2>
          <div class="dialog-body stack">${body(dialog)}</div>
          <button class="button quiet square dialog-close" aria-label=${t("shell.close")} @click=${dismiss}>
            ${icon("close")}
          </button>
        </div>`,
        element,
      );
    },
  };
  const stopListening = onLanguage(dialog.redraw);
  addEventListener("hashchange", dismiss);
  element.setAttribute("aria-labelledby", id);
  // A press that began inside, or before the dialog opened, is not one on the backdrop.
  let outside = false;
  element.addEventListener("pointerdown", (event) => (outside = event.target === element));
  element.addEventListener("click", (event) => outside && event.target === element && dismiss());
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      stopListening();
      removeEventListener("hashchange", dismiss);
      // A toast outlasts the dialog that it was shown over.
      document.body.append(...element.querySelectorAll("#toasts, .tap-shield"));
      element.remove();
      resolve(result);
    });
  });
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  // The control that gets the focus may be the last thing in it.
  element.scrollTop = 0;
  keepShieldOnTop();
  return { ...dialog, element, closed };
}

/**
 * Asks before something that can't be taken back.
 * @param {{title: string, text: string, yes: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export async function ask({ title, text, yes, danger = false }) {
  const dialog = openDialog(
    title,
    ({ close }) =>
      html`<p>${text}</p>
        <div class="row end">
          <button class="button" @click=${() => close(false)}>${t("shell.cancel")}</button>
          <button class="button ${danger ? "danger" : "primary"}" @click=${() => close(true)}>${yes}</button>
        </div>`,
  );
  return (await dialog.closed) === true;
}
