import { reducedMotion } from "../../kept/settings.js";
import { html, svg } from "../../base/html.js";

/** The pips of each face, as cells of a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number[] | null} dice null for two blank ones */
export function dicePair(dice) {
  return html`<span class="dice ${dice ? "" : "blank"}" aria-hidden="true"
    >${(dice ?? [0, 0]).map(
      (face) =>
        html`<svg class="die" viewBox="0 0 20 20">
          ${PIPS[face].map(
            (cell) => svg`<circle cx=${5.5 + 4.5 * (cell % 3)} cy=${5.5 + 4.5 * Math.floor(cell / 3)} r="1.7" />`,
          )}
        </svg>`,
    )}</span
  >`;
}

/** @param {Element | null} holder */
export function tumble(holder) {
  if (reducedMotion()) return;
  holder?.querySelectorAll(".die").forEach((die, index) => {
    const turn = index ? 200 : -160;
    die.animate([{ transform: `translateY(-10px) rotate(${turn}deg) scale(0.4)` }, { transform: "none" }], {
      duration: 260 + 90 * index,
      easing: "cubic-bezier(0.2, 1.3, 0.5, 1)",
    });
  });
}
