/** Before a challenge: the exact chances, the auras that could change them, and the stakes. */

import { icon } from "../../base/icons.js";
import { percent, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { choiceButton } from "../dock/buttons.js";
import { choreAt, gesture, pathTo, walkTo } from "../choices.js";
import {
  edgesText,
  orbsName,
  ownerOf,
  pieceName,
  pieceOf,
  playerName,
  portrait,
  seenBy,
  sentence,
  signed,
} from "../names.js";

/** @import {Table} from "../table.js" */
/** @import {Choice, View} from "../types.js" */
/** @import {Duel, Odds, Stake} from "../../transport/protocol.js" */

const OUTCOMES = /** @type {const} */ (["win", "tie", "lose"]);

/**
 * @param {Table} table
 * @param {string} piece the selected piece, whose challenges come first
 * @param {string} target
 */
export function openChallenge(table, piece, target) {
  const { guide, view, turn } = table;
  const square = pieceOf(view.state, target)?.square;
  if (!guide || !square) return;
  const possible = guide.choices.filter(
    (choice) => choice.kind === "challenge" && choice.target === target && !choice.far,
  );
  const own = possible.filter((choice) => choice.piece === piece);
  const duels = own.length ? own : possible;
  const walks = view.state.steps_left && (pathTo(guide, piece, square)?.length ?? 0) > 1;
  const chase = own.length ? null : guide.choices.find((choice) => choice.piece === piece && choice.target === target);
  const instead = [chase, choreAt(guide, piece, square), walks ? walkTo(guide, view.state, piece, square) : null];
  const attempt = gesture("challenge", [`challenge ${piece} ${target}`]);
  const title = sentence(view, pieceName(view, target));
  table.openSheet(title, (close) => {
    /** @type {(act: (choice: Choice) => unknown) => (choice: Choice) => void} */
    const closing = (act) => (choice) => {
      close();
      act(choice);
    };
    const play = closing((choice) => turn.play(choice));
    const choose = closing((choice) => turn.choose(choice));
    return html`${duels.map((duel) => prospect(seenBy(view, guide.player), duel, play))}
      ${duels.length ? nothing : html`<p>${t("duel.not_now")}</p>`}
      <div class="choices">
        ${instead.map((choice) => (choice?.actions.length ? choiceButton(view, choice, { choose }) : nothing))}
        ${
          duels.length
            ? nothing
            : html`<button class="button" @click=${() => play(attempt)}>${t("duel.why_not")}</button>`
        }
      </div>`;
  });
  table.showPreview(duels[0] ?? null);
}

/**
 * @param {View} view
 * @param {Choice} choice
 * @param {(choice: Choice) => void} play
 */
function prospect(view, choice, play) {
  const { piece, target, cost, duel } = choice;
  if (!duel || !target) return nothing;
  const { auras } = duel;
  // The odds get the focus, so that a second Enter challenges nobody.
  return html`<section class="challenge stack">
    <div class="challenge-odds" tabindex="-1" autofocus>
      ${portrait(view, piece)}${oddsBar(duel.helped)}${portrait(view, target)}
    </div>
    <ul class="stakes small">
      ${duel.outclassed ? html`<li>${t("duel.outclassed_ahead")}</li>` : nothing}
      ${duel.edges.map((edges, side) =>
        Object.keys(edges).length
          ? html`<li><b>${sentence(view, pieceName(view, side ? target : piece))}:</b> ${edgesText(edges)}</li>`
          : nothing,
      )}
      <li><b>${t("duel.if_win")}</b> ${stake(view, target, duel.win)}</li>
      ${
        duel.helped.lose || auras.length
          ? html`<li><b>${t("duel.if_lose")}</b> ${stake(view, piece, duel.lose)}</li>`
          : nothing
      }
      ${duel.helped.tie ? html`<li><b>${t("duel.if_tie")}</b> ${t("duel.tie_stake")}</li>` : nothing}
      ${auras.length ? html`<li><b>${t("duel.auras")}</b> ${auraText(view, duel)}</li>` : nothing}
    </ul>
    <button class="button primary" data-actions=${choice.actions.join("; ")} @click=${() => play(choice)}>
      ${icon("duel")}${cost ? t("duel.walk_and_challenge", { count: cost }) : t("duel.challenge")}
    </button>
  </section>`;
}

/** @param {Odds} odds @param {string[]} [players] to name in place of "win" and "lose" */
export function oddsBar(odds, [win, lose] = []) {
  const winners = { win, lose, tie: undefined };
  return html`<div class="odds">
    <div class="odds-bar" aria-hidden="true">
      ${OUTCOMES.map((outcome) => html`<i class=${outcome} .style=${`flex-grow: ${odds[outcome]}`}></i>`)}
    </div>
    ${OUTCOMES.map(
      (outcome) =>
        html`<span class=${outcome}
          ><b>${percent(odds[outcome])}</b> ${winners[outcome] ?? t(`duel.outcome.${outcome}`)}</span
        >`,
    )}
  </div>`;
}

/**
 * @param {View} view
 * @param {Duel} duel
 */
function auraText(view, { auras, odds: bare }) {
  const givers = auras.map(({ piece, low, high }) =>
    sentence(
      view,
      t(low < 0 && high > 0 ? "duel.aura_either" : "duel.aura_for", {
        piece: pieceName(view, piece),
        points: signed(high || -low),
        most: high,
      }),
    ),
  );
  const odds = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, percent(bare[outcome])]));
  return `${givers.join(" ")} ${t("duel.without_auras", odds)}`;
}

/**
 * @param {View} view
 * @param {string} loser
 * @param {Stake} what
 */
function stake(view, loser, { fate, turns, orbs, weakened }) {
  const params = {
    piece: pieceName(view, loser),
    player: playerName(view, ownerOf(loser)),
    count: turns,
    orbs: orbsName(pieceOf(view.state, loser)?.orbs ?? ""),
  };
  return [t(`duel.fate.${fate}`, params), weakened && t("duel.weakened"), orbs && t(`duel.orbs.${orbs}`, params)]
    .filter(Boolean)
    .join(" ");
}
