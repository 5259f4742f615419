/** The pieces: a figure before its owner's shape, with what it carries and what holds it back. */

import { html, nothing, render, svg } from "../base/html.js";
import { figureUrl, nicheUrl, orbUrl, signUrl } from "./art.js";
import { describePiece } from "./descriptions.js";
import { placement } from "./plane.js";

/** @import {Piece, Scene, Spot} from "./types.js" */

/**
 * Brings the layer's elements, one for each piece, up to date. An element lasts as long as its
 * piece is on the board, so that it can be animated.
 * @param {HTMLElement} layer
 * @param {Scene} scene
 */
export function drawPieces(layer, scene) {
  for (const element of [...layer.children]) {
    if (!scene.spots.has(element.getAttribute("data-piece") ?? "")) element.remove();
  }
  for (const piece of scene.pieces) {
    const element = pieceElement(layer, piece.id) ?? layer.appendChild(document.createElement("div"));
    const spot = /** @type {Spot} */ (scene.spots.get(piece.id));
    element.classList.add("board-piece");
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", `${piece.square}: ${describePiece(scene, piece)}`);
    Object.assign(element.dataset, { piece: piece.id, at: piece.square, class: piece.class });
    element.style.transform = placement(spot, spot.size);
    // A piece's badges are at its foot, so the higher of two is drawn over the lower.
    element.style.zIndex = String(Math.round(2000 - spot.y));
    render(figure(piece), element);
  }
}

/** @param {HTMLElement} layer @param {Scene} scene */
export function markPieces(layer, { pieces, marks }) {
  for (const { id } of pieces) {
    const classes = pieceElement(layer, id)?.classList;
    classes?.toggle("selected", marks.selected === id);
    classes?.toggle("selectable", marks.selectable?.includes(id) ?? false);
    classes?.toggle("targeted", marks.targets?.includes(id) ?? false);
  }
}

/**
 * @param {HTMLElement} layer
 * @param {string} id
 * @returns {HTMLElement | null}
 */
export const pieceElement = (layer, id) => layer.querySelector(`[data-piece="${id}"]`);

/** @param {Piece} piece */
function figure(piece) {
  const condition = conditionOf(piece);
  return html`<svg viewBox="0 0 100 100" class="piece-${condition?.sign ?? "up"}" aria-hidden="true">
    <circle class="piece-halo-bed" cx="50" cy="50" r="56"></circle>
    <circle class="piece-halo" cx="50" cy="50" r="56"></circle>
    <image class="piece-niche" href=${nicheUrl(piece.player)} x="0" y="1" width="100" height="100"></image>
    <image class="piece-figure" href=${figureUrl(piece.class)} x="-4" y="-11" width="108" height="108"></image>
    <path class="piece-plinth player-${piece.player}" d="M22,85H78L85,102H15Z"></path>
    <path class="piece-sight" d="M50,-18v20M50,98v20M-18,50h20M98,50h20"></path>
    <g class="piece-letter player-${piece.player}">
      <circle cx="9" cy="14" r="14"></circle>
      <text x="9" y="21.5">${piece.id[1].toUpperCase()}</text>
    </g>
    <g class="piece-orbs">${[...piece.orbs].map((colour, index) => carried(colour, index, piece.orbs.length))}</g>
    ${condition ? badge(condition.sign, condition.turns) : nothing}
  </svg>`;
}

/** @param {string} colour @param {number} index @param {number} count */
function carried(colour, index, count) {
  const y = 60 - index * Math.min(33, 44 / (count - 1 || 1));
  return svg`<image href=${orbUrl(colour)} x="-2" y=${y} width="44" height="44"></image>`;
}

/** The turn at whose start a piece stands up is not one that it misses. A tie and a weakening
 * both last until a turn's start.
 * @param {Piece} piece */
function conditionOf(piece) {
  if (piece.down) return { sign: "down", turns: piece.down - 1 };
  if (piece.tied_to) return { sign: "tied", turns: 1 };
  if (piece.weakened) return { sign: "weakened", turns: 1 };
  const turns = piece.harvest_in ?? piece.sacrifice_in;
  return turns == null ? null : { sign: "timer", turns };
}

/** @param {string} sign @param {number} turns */
function badge(sign, turns) {
  const extra = turns > 9 ? 16 : 0;
  return svg`<g class="piece-badge">
    <rect x=${42 - extra} y="68" width=${58 + extra} height="37" rx="14"></rect>
    <image href=${signUrl(sign)} x=${47 - extra} y="75" width="23" height="23"></image>
    <text x=${84 - extra / 2} y="98">${turns || (sign === "down" ? "↑" : "✓")}</text>
  </g>`;
}
