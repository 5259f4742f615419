const MOST_KEPT = 30;

/** Tells a screen reader what happens, in order. */
export class Speaker {
  element = Object.assign(document.createElement("div"), {
    className: "visually-hidden",
    role: "log",
    ariaLive: "polite",
  });

  /** @param {string} text */
  say(text) {
    this.element.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.element.childElementCount > MOST_KEPT) this.element.firstElementChild?.remove();
  }
}
