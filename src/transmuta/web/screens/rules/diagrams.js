/** Small pictures for the rules, drawn with the numbers in play. The text beside them says the same. */

import { figureUrl, orbUrl, signUrl } from "../../board/art.js";
import { dicePair } from "../../table/dock/dice.js";
import { html, nothing } from "../../base/html.js";

/** @typedef {{figure?: string, player?: number, lit?: string, text?: string | number}} Cell */

/** More squares than this don't fit a phone. */
const LONGEST = 7;

/** @type {Record<string, (rules: any) => unknown>} */
const DIAGRAMS = {
  2.4: () =>
    html`<div class="diagram-row">${dicePair([4, 5])}<b>= 6 + 3</b></div>
      ${walk(6)}${walk(3)}`,
  4.1: ({ first_gate_each: each, second_gate: any }) =>
    html`${price(
      1,
      [..."CMY"].flatMap((colour) => Array(each).fill(colour)),
    )}${price(2, Array(any).fill(null))}`,
  6.1: () => range("bearer", 1, "threat", 2),
  6.6: () =>
    html`<div class="diagram-row">
      ${piece("bearer", 1)}${dicePair([5, 3])}<b>8 &gt; 6</b>${dicePair([2, 4])}${piece("bearer", 2)}
    </div>`,
  7.2: (rules) => range("warrior", rules.warrior_reach, "threat", 2),
  7.3: (rules) => range("protector", rules.protector_range, "aura", 1, `+${rules.protector_bonus}`),
  7.4: ({ sacrifice_wait: wait, sacrifice_rest: rest }) =>
    html`<div class="diagram-row">
      ${sign("timer")}<b>×${wait} →</b>${[..."CMY"].map(orb)}<b>→</b>${sign("down")}<b>×${rest}</b>
    </div>`,
  7.6: (rules) => range("elite", rules.elite_reach, "threat", 2),
  7.7: (rules) => range("angel", rules.angel_range, "aura", 2, `±${rules.angel_power}`),
};

/**
 * @param {string} number a rule's
 * @param {any} rules
 */
export function diagram(number, rules) {
  const drawn = DIAGRAMS[number]?.(rules);
  return drawn ? html`<div class="diagram" aria-hidden="true">${drawn}</div>` : nothing;
}

/** @param {string} name */
function sign(name) {
  return html`<img src=${signUrl(name)} alt="" />`;
}

/** @param {string | null} colour null for any */
function orb(colour) {
  return colour ? html`<img class="diagram-orb" src=${orbUrl(colour)} alt="" />` : html`<i class="diagram-orb"></i>`;
}

/**
 * @param {string} pieceClass
 * @param {number} player
 */
function piece(pieceClass, player) {
  return html`<img class="diagram-piece" data-owner=${player} src=${figureUrl(pieceClass)} alt="" />`;
}

/**
 * @param {number} gate
 * @param {(string | null)[]} orbs
 */
function price(gate, orbs) {
  return html`<div class="diagram-row">${sign("gate")}<b>${gate}</b><span>${orbs.map(orb)}</span></div>`;
}

/** @param {Cell[]} cells */
function strip(cells) {
  return html`<div class="diagram-strip">
    ${cells.map(
      ({ figure, player = 1, lit = "", text }) =>
        html`<span class=${lit}
          >${figure ? piece(figure, player) : nothing}${text ? html`<b>${text}</b>` : nothing}</span
        >`,
    )}
  </div>`;
}

/** @param {number} steps */
function walk(steps) {
  const ahead = Array.from({ length: LONGEST - 1 }, (_, index) =>
    index < steps ? { lit: "walk", text: index + 1 } : {},
  );
  return strip([{ figure: "bearer" }, ...ahead]);
}

/**
 * A piece, the squares that it reaches, and another piece on the last of them.
 * @param {string} figure
 * @param {number | string} steps
 * @param {string} lit
 * @param {number} player the other piece's owner
 * @param {string} [text]
 */
function range(figure, steps, lit, player, text) {
  if (typeof steps !== "number" || steps < 1 || steps >= LONGEST) return null;
  const ahead = Array.from({ length: LONGEST - 1 }, (_, index) =>
    index + 1 === steps ? { figure: "bearer", player, lit, text } : index < steps ? { lit, text: index + 1 } : {},
  );
  return strip([{ figure }, ...ahead]);
}
