/** A run of animations, one after another, over a board that already shows how they end. */

import { placement } from "./plane.js";

/** @import {Point, Spot} from "./types.js" */

export class Animations {
  /** @type {Animation[]} */
  #animations = [];
  /** @type {Element[]} */
  #props = [];
  #layer;
  /** When the next animation starts, in milliseconds. */
  clock = 0;

  /** @param {HTMLElement} layer where passing things are put */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  play(element, frames, duration, options = {}) {
    const timing = { delay: this.clock, duration, easing: "ease-in-out", ...options };
    if (element) this.#animations.push(element.animate(frames, timing));
  }

  /** Keeps something that the new state shows out of sight until now.
   * @param {Element | null | undefined} element */
  reveal(element) {
    this.play(element, [{ opacity: 0 }, { opacity: 1 }], 90, { fill: "backwards" });
  }

  /**
   * Adds an element that lasts until the run ends.
   * @template {HTMLElement} T
   * @param {T} element
   */
  prop(element) {
    this.#props.push(element);
    return this.#layer.appendChild(element);
  }

  /** A copy of an element, just above it, that lasts until the run ends.
   * @param {Element} element */
  double(element) {
    const copy = /** @type {Element} */ (element.cloneNode(true));
    element.after(copy);
    this.#props.push(copy);
    return copy;
  }

  /** @param {string} url */
  picture(url) {
    const image = Object.assign(new Image(), { src: url, alt: "", className: "board-effect" });
    return this.prop(image);
  }

  /**
   * Throws a picture in an arc.
   * @param {string} url
   * @param {Point} from
   * @param {Point} to
   * @param {FillMode} [fill] "backwards" shows it waiting at `from` until then
   */
  toss(url, from, to, fill = "none") {
    const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 46 };
    const frames = [placement(from, 52), placement(top, 68), placement(to, 38)];
    this.play(
      this.picture(url),
      frames.map((transform) => ({ transform, opacity: 1 })),
      280,
      { fill },
    );
  }

  /** A ring that spreads and fades.
   * @param {Spot} spot @param {string} tone */
  burst(spot, tone, duration = 420, growth = 2) {
    const ring = this.prop(document.createElement("div"));
    ring.className = `board-effect burst tone-${tone}`;
    const frames = [
      { transform: placement(spot, spot.size * 0.5), opacity: 1 },
      { transform: placement(spot, spot.size * growth), opacity: 0 },
    ];
    this.play(ring, frames, duration, { easing: "ease-out" });
  }

  /** A few characters that rise and fade.
   * @param {Spot} spot @param {string} text @param {string} tone */
  float(spot, text, tone) {
    const label = this.prop(document.createElement("div"));
    Object.assign(label, { className: `board-effect float tone-${tone}`, textContent: text });
    const at = (/** @type {number} */ rise) => placement({ x: spot.x, y: Math.max(40, spot.y - rise) }, 76);
    const frames = [
      { transform: at(30), opacity: 1 },
      { transform: at(62), opacity: 1, offset: 0.7 },
      { transform: at(70), opacity: 0 },
    ];
    this.play(label, frames, 520, { easing: "ease-out" });
  }

  /**
   * Settles when the last animation ends, or when the run is cut.
   * @param {number} speed
   * @param {number} longest in milliseconds: a long run is hurried to fit
   */
  async run(speed, longest) {
    const rate = speed * Math.max(1, this.clock / longest);
    for (const animation of this.#animations) animation.playbackRate = rate;
    await Promise.allSettled(this.#animations.map((animation) => animation.finished));
    this.cut();
  }

  cut() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    for (const prop of this.#props.splice(0)) prop.remove();
  }
}
