/** The dock: the dice, who must do what, and the buttons of the choice at hand. */

import { icon } from "../../base/icons.js";
import { changeSettings, settings } from "../../kept/settings.js";
import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { choiceButton } from "./buttons.js";
import { MOST_OFFERED, offered } from "../choices.js";
import { dicePair } from "./dice.js";
import { openEnding, winnerOf } from "../sheets/ending.js";
import { openAuras, openMoves } from "../sheets/moves.js";
import { emblem, orb, orbsName, pieceLabel, pieceName, playerName, portrait, seenBy, sentence } from "../names.js";
import { END_PAUSE_MS } from "../turn.js";

/** @import {Table} from "../table.js" */
/** @import {Choice, Guide, Lateness, View} from "../types.js" */

/**
 * Who must do what, and their goal if they are here.
 * @param {Table} table
 */
export function statusOf({ view, guide, finished, options, hinted }) {
  const { to_act: player, phase } = view.state;
  const [winner, told] = [winnerOf(view), options.status?.()];
  if (told) return told;
  if (winner) return [t("table.wins", { player: playerName(view, winner) }), ""];
  if (finished || !player) return [t("table.stopped"), ""];
  const name = playerName(view, player);
  if (!guide) return [t("table.turn_of", { player: name }), t(`table.waiting.${phase}`)];
  const who = view.mine.length > 1 ? t("table.your_turn_named", { player: name }) : t("table.your_turn");
  return [who, hinted?.reason || (options.goal?.() ?? goalText(seenBy(view, guide.player), guide))];
}

/**
 * @param {View} view
 * @param {Guide} guide
 */
function goalText(view, { goal, idle }) {
  if (!goal) return "";
  const { code, params } = goal;
  const text = t(idle ? "goal.no_steps" : `goal.${code}`, {
    ...params,
    piece: params.piece && pieceName(view, String(params.piece)),
    target: params.target && pieceName(view, String(params.target)),
    orbs: orbsName(String(params.orbs ?? "")),
  });
  return sentence(view, text);
}

/** @param {Table} table */
export function dock(table) {
  const { view, guide, options, turn } = table;
  const { state } = view;
  const [who, goal] = statusOf(table);
  const banner = options.banner?.(view);
  const guided = Boolean(banner) && banner !== nothing;
  const recap = guide && state.phase === "act" && turn.untouched && !guided ? table.log.recap(view, guide.player) : "";
  const phase = guide ? state.phase : "none";
  const [a, b] = state.dice ?? [];
  const steps = t("table.steps_left", { count: state.steps_left });
  const player = options.statusPlayer ?? (winnerOf(view) || (state.to_act ?? state.turn));
  return html`<div class="status" data-player=${player}>
      <button
        class="status-dice"
        aria-label=${state.dice ? `${steps}. ${t("table.dice", { a, b })}` : t("table.no_dice")}
        @click=${() => table.inspector.pinText(t("explain.dice_title"), t("explain.dice"))}
      >
        ${dicePair(state.dice)}
        <span class="status-steps">${state.dice ? steps : nothing}</span>
      </button>
      <p class="status-line">
        <b>${emblem(player)}<span class="status-who">${who}</span>${options.clock?.(view)}${options.aside?.(view)}</b>
        <span class="status-advice" ?hidden=${guided}>${goal}</span>
      </p>
    </div>
    ${guided ? html`<div class="table-banner">${banner}</div>` : nothing}
    <div
      class="dock-body ${guided ? "guided" : ""} ${recap ? "recapped" : ""}"
      data-phase=${phase}
      ?hidden=${guided && !guide}
    >
      <div class="dock-room">
        <div class="choices" data-phase=${phase}>
          ${!guide ? waiting(table) : table.scenes.showing ? nothing : decisions(table, guide)}
        </div>
        ${recap ? html`<p class="recap"><b>${t("table.recap")}</b> ${recap}</p>` : nothing}
      </div>
    </div>
    ${
      options.play && view.mine.length && !table.finished
        ? controls(table)
        : html`<div class="controls">${options.tools?.(view)}</div>`
    }`;
}

/**
 * @param {Table} table
 * @param {Guide} guide
 */
export function decisions(table, guide) {
  const { view, turn, hinted } = table;
  const acting = view.state.phase === "act";
  const gold = hinted?.choice && hinted.choice.actions[0] !== "end" ? hinted.choice : null;
  const isGold = (/** @type {Choice} */ { actions }) => actions.join() === gold?.actions.join();
  const usual = offered(guide, view.state, turn.selected, turn.goals.all);
  // The choices of a duel keep their places, since they are on show before the adviser has spoken.
  const inPlace = !acting && usual.some(({ choice }) => isGold(choice));
  const first = [inPlace ? null : gold, turn.joining].flatMap((choice) => (choice ? { choice, resumed: false } : []));
  const thinking = acting && hinted && !hinted.choice;
  const list = [...first, ...(inPlace ? usual : besideGold(usual, isGold, hinted?.late))];
  const primary = (/** @type {Choice} */ choice) =>
    table.options.scripted ? list.length === 1 : choice === gold || (inPlace && isGold(choice));
  const moves = acting && turn.selected && (view.state.steps_left || guide.choices.some(({ far }) => !far));
  const auras = !acting && guide.choices.some(({ minor }) => minor);
  return html`${
    thinking
      ? html`<div class="choice thinking"><progress aria-label=${t("table.thinking")}></progress></div>`
      : nothing
  }
  ${list.slice(0, acting ? MOST_OFFERED - Number(Boolean(thinking)) : undefined).map(({ choice, resumed }, index) =>
    choiceButton(view, choice, {
      choose: (chosen) => turn.choose(chosen),
      preview: (shown) => table.showPreview(shown),
      key: index + (thinking ? 2 : 1),
      primary: primary(choice),
      resumed,
    }),
  )}
  ${
    moves || auras
      ? html`<button class="choice more" aria-keyshortcuts="m" @click=${() => (moves ? openMoves : openAuras)(table)}>
          <span class="choice-picture">${icon("log")}</span>
          <span class="choice-text"><b>${t(moves ? "table.all_moves" : "table.all_auras")}</b></span>
          <kbd aria-hidden="true">M</kbd>
        </button>`
      : nothing
  }`;
}

/**
 * The usual choices without the gold one's twin. Advice that came late moves no button from under a finger: the twin
 * stays for a moment, and then gives its place to a choice that had none.
 * @param {ReturnType<typeof offered>} usual @param {(choice: Choice) => boolean} isGold @param {Lateness} [late]
 */
function besideGold(usual, isGold, late) {
  if (late === "just now") return usual;
  const [shown, spare] = late ? [usual.slice(0, MOST_OFFERED - 1), usual.slice(MOST_OFFERED - 1)] : [usual, []];
  return shown.flatMap((each) => (isGold(each.choice) ? spare.splice(0, 1) : each));
}

/** @param {Table} table */
function waiting(table) {
  const { view, options } = table;
  if (table.finished) {
    return options.ending
      ? html`<button class="button primary" @click=${() => openEnding(table)}>${t("table.see_result")}</button>`
      : nothing;
  }
  const playing = view.seats.filter(({ player }) => !view.state.seats[player - 1].out);
  if (!options.play || !playing.some(({ kind }) => kind === "bot")) return nothing;
  const onlyBots = playing.every(({ kind }) => kind === "bot");
  if (!table.playback.playing && view.seats[view.state.turn - 1].kind !== "bot") return nothing;
  const fast = settings.pace === "fast";
  const toggle = () => {
    changeSettings({ pace: fast ? "follow" : "fast" });
    table.draw();
  };
  return html`<button class="button" aria-pressed=${fast} @click=${toggle}>${t("table.faster")}</button>
    <button class="button" data-skip @click=${() => table.skip(onlyBots)}>
      ${icon("skip")}${t(onlyBots ? "table.skip_to_end" : "table.skip")}
    </button>`;
}

/** @param {Table} table */
function controls(table) {
  const { view, guide, turn, options } = table;
  const player = guide?.player ?? (view.mine.includes(view.state.turn) ? view.state.turn : view.mine[0]);
  const pieces = view.state.pieces.filter((piece) => piece.player === player && piece.square);
  const acting = guide && view.state.phase === "act";
  const spent =
    guide &&
    (table.hinted ? table.hinted.choice?.actions[0] === "end" : guide.can_end && (guide.idle || options.scripted));
  return html`<div class="controls">
    ${pieces.map(
      (piece) =>
        html`<button
          class="piece-button ${piece.active ? "" : "inactive"}"
          data-player=${player}
          aria-label=${pieceLabel(view, piece.id)}
          aria-pressed=${Boolean(acting) && piece.id === turn.selected}
          aria-keyshortcuts=${piece.id[1]}
          @click=${() => turn.select(piece.id)}
        >
          ${portrait(view, piece.id)}
          <span class="piece-orbs">${[...piece.orbs].map((colour) => orb(colour))}</span>
        </button>`,
    )}
    <span class="controls-gap"></span>
    ${
      turn.ending
        ? html`<button class="button" data-hold @click=${() => turn.hold()}>${t("table.wait")}</button>`
        : html`${options.tools?.(view)}${options.undo ? undoButton(table) : nothing}`
    }
    <button
      class="button end-turn ${spent ? "primary" : ""} ${turn.ending ? "counting" : ""}"
      .style=${`--pause: ${END_PAUSE_MS}ms`}
      aria-keyshortcuts="e"
      aria-disabled=${!guide?.can_end}
      @click=${() => acting && turn.end()}
    >
      ${t("table.end_turn")}
    </button>
  </div>`;
}

/** @param {Table} table */
function undoButton({ view, turn }) {
  return html`<button
    class="button square"
    aria-label=${t("table.undo")}
    title=${t("table.undo")}
    aria-keyshortcuts="u"
    data-undo
    data-repeats
    aria-disabled=${!view.can_undo}
    @click=${() => turn.undo()}
  >
    ${icon("undo")}
  </button>`;
}
