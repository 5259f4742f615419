/** What changes at the board's fixed places: the orbs and timers of springs, and the gates. */

import { nothing, svg } from "../base/html.js";
import { orbUrl } from "./art.js";
import { describeGate, describeSpring } from "./descriptions.js";
import { distance } from "./plane.js";

/** @import {Point, Scene, Spot} from "./types.js" */

/** The radius of a basin that has made way for a piece. */
const BASIN = 22;

/**
 * Where a spring shows its orbs: in its basin, or beside it when a piece stands there.
 * @param {Scene} scene
 * @param {string} name
 * @returns {Spot}
 */
export function basinOf({ drawing, spots }, name) {
  const square = drawing.squares[name];
  /** How far a point is from every piece, with the timer at its foot. @param {Point} point */
  const room = (point) =>
    Math.min(
      BASIN + 2,
      ...[...spots.values()].flatMap(({ x, y, size }) => [
        distance({ x, y }, point) - size * 0.45,
        distance({ x: x + size * 0.26, y: y + size * 0.36 }, point) - size * 0.28,
      ]),
    );
  if (room(square) > BASIN) return { ...square, size: square.size * 0.6 };
  const inward = Math.atan2(square.inward.y, square.inward.x);
  const choices = [0.76, 1.05, 1.4].flatMap((away) =>
    [0, 0.5, -0.5, 1, -1, 1.7, -1.7].map((turn) => ({
      x: square.x + Math.cos(inward + turn) * square.size * away,
      y: square.y + Math.sin(inward + turn) * square.size * away,
      size: 2 * BASIN,
    })),
  );
  const inside = choices.filter(({ x, y }) => x > BASIN && x < drawing.width - BASIN && y < drawing.height - BASIN);
  return inside.reduce((best, choice) => (room(choice) > room(best) ? choice : best), inside[0] ?? choices[0]);
}

/**
 * A state may arrive a moment before the drawing of its board does.
 * @param {Scene} scene
 */
export function springsOf({ state, drawing }) {
  return (state?.springs ?? []).filter(({ square }) => square in drawing.squares);
}

/** @param {Scene} scene */
export function springs(scene) {
  return springsOf(scene).map((spring) => {
    const { x, y, size } = basinOf(scene, spring.square);
    return svg`<g data-spring=${spring.square} role="img"
      aria-label="${spring.square}: ${describeSpring(scene, spring)}"
      transform="translate(${x} ${y}) scale(${size / 100})">${contents(spring)}</g>`;
  });
}

/** @param {{colour: string, orbs: number, refill: {player: number, turns: number} | null}} spring */
function contents({ colour, orbs, refill }) {
  if (orbs) {
    return svg`<circle class="spring-bed" r="56"></circle>
      <image href=${orbUrl(colour)} x="-50" y=${colour === "Y" ? -58 : -50} width="100" height="100"></image>
      ${
        orbs > 1
          ? svg`<g class="spring-count"><circle cx="42" cy="42" r="34"></circle><text x="42" y="61">${orbs}</text></g>`
          : nothing
      }`;
  }
  if (!refill) return nothing;
  return svg`<g class="spring-timer player-${refill.player}">
    <circle r="54"></circle>
    <image href=${orbUrl(colour)} x="-46" y="-20" width="40" height="40"></image>
    <text x="17" y=${refill.turns > 9 ? 16 : 25} class=${refill.turns > 9 ? "long" : ""}>${refill.turns}</text>
  </g>`;
}

/**
 * @param {Element} layer
 * @param {{player: number, gate: number}} gate
 */
export const gateElement = (layer, { player, gate }) => layer.querySelector(`[data-gate="${player}-${gate}"]`);

/** @param {Element} layer @param {Scene} scene */
export function drawGates(layer, scene) {
  for (const gate of scene.drawing.gates) {
    const element = gateElement(layer, gate);
    if (!element) continue;
    const seat = scene.state?.seats[gate.player - 1];
    element.toggleAttribute("data-open", Boolean(seat?.gates[gate.gate - 1]));
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", describeGate(scene, gate));
    for (const pane of element.querySelectorAll(".gate-pane")) {
      const [colour, index] = (pane.getAttribute("data-pane") ?? "").split("-");
      const paid = colour === "any" ? seat?.gate2 : seat?.gate1[/** @type {"C" | "M" | "Y"} */ (colour)];
      pane.classList.toggle("paid", Number(index) < (paid ?? 0));
    }
  }
}
