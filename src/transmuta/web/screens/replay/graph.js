/** Each player's chance to win, as bands that fill the height between them. Each has its emblem. */

import { percent } from "../../base/words.js";
import { emblem } from "../../table/names.js";
import { html, svg } from "../../base/html.js";

/** @import {Review as Result} from "../../transport/protocol.js" */

const HEIGHT = 100;
const MARKED = ["mistake", "blunder"];

/** @type {WeakMap<Result, unknown>} */
const drawn = new WeakMap();

/**
 * @param {Result} result
 * @param {number} length the game's actions
 * @param {number} at
 * @param {number} player whose mistakes are marked; 0 for everyone's
 */
export function chanceGraph(result, length, at, player) {
  if (!drawn.has(result)) drawn.set(result, bands(result, length));
  const now = result.chances.findLast(({ action }) => action <= at) ?? result.chances[0];
  const slips = result.turns.filter((turn) => MARKED.includes(turn.grade) && (!player || turn.player === player));
  return html`<div class="coach-graph" aria-hidden="true">
      <svg viewBox="0 0 ${length} ${HEIGHT}" preserveAspectRatio="none">
        ${drawn.get(result)}
        <path class="coach-half" d="M0 ${HEIGHT / 2}H${length}"></path>
        <path class="coach-slips" d=${slips.map(({ start }) => `M${start} ${HEIGHT}v-14`).join("") || "M0 0"}></path>
      </svg>
      <div class="coach-owners">
        ${result.chances[0].chances.map(
          (share, seat) => html`<span .style=${`flex: ${share}`}>${emblem(seat + 1)}</span>`,
        )}
      </div>
    </div>
    <p class="coach-chances">
      ${now.chances.map((chance, index) => html`<span>${emblem(index + 1)} ${percent(chance)}</span>`)}
    </p>`;
}

/**
 * Player 1 is on top. Each band is drawn from its upper edge to the bottom, under the next.
 * @param {Result} result
 * @param {number} length
 */
function bands({ chances, players }, length) {
  return Array.from({ length: players }, (_, seat) => {
    const edge = chances.map(({ action, chances: shares }) => {
      const above = shares.slice(0, seat).reduce((sum, share) => sum + share, 0);
      return [action, (HEIGHT * above).toFixed(1)];
    });
    const data = `M0 ${HEIGHT}V${edge[0][1]}L${edge.join(" ")}H${length}V${HEIGHT}Z`;
    return svg`<path class="coach-band" data-player=${seat + 1} d=${data}></path>`;
  });
}
