/** Advised actions, as arrows on the board and as words. */

import { t, tenths } from "../base/words.js";
import {
  classesIn,
  colourName,
  orbsName,
  ownerOf,
  pieceLabel,
  pieceName,
  seenBy,
  sentence,
  playerName,
  signed,
} from "../table/names.js";
import { landmark, whereTo } from "../table/places.js";

/** @import {GameEvent, View} from "../table/types.js" */
/** @import {Plan, Shown} from "../transport/protocol.js" */

/**
 * @param {GameEvent[]} events
 * @param {string} tone
 * @returns {{path: string[], tone: string}[]}
 */
export function arrowsOf(events, tone) {
  /** @type {Record<string, string>} */
  const moved = {};
  return events.flatMap((event) => {
    if (event.type === "moved") {
      moved[event.piece] = event.path[event.path.length - 1];
      return { path: event.path, tone };
    }
    if (event.type !== "duel_started" || event.rematch) return [];
    return { path: [moved[event.challenger] ?? event.challenger, event.defender], tone };
  });
}

/**
 * The board's marks for a plan: its walks and challenges, and whatever acts where it stands.
 * @param {Shown} plan
 */
export function marksOf({ actions, events }, tone = "hint") {
  const arrows = arrowsOf(events, tone);
  const walkers = events.filter(({ type }) => type === "moved");
  const actors = actions.flatMap((action) => action.match(/\b[123][abc]\b/g) ?? []);
  return {
    arrows,
    squares: walkers.map(({ path }) => path.at(-1)),
    pieces: actors.filter((id) => !walkers.some(({ piece }) => piece === id)),
    reach: {},
  };
}

/**
 * What is left of a plan after `played`; null if those are not how it begins.
 * @param {Plan} plan
 * @param {string[]} played
 */
export function remainderOf({ actions, events, ...rest }, played) {
  if (played.some((action, at) => action !== actions[at])) return null;
  const walked = events
    .filter(({ type }) => type === "moved")
    .slice(0, played.filter((action) => action.startsWith("move")).length);
  return { ...rest, actions: actions.slice(played.length), events: events.filter((event) => !walked.includes(event)) };
}

/** A plan speaks to the player who is to act, whoever looks on. @param {View} view */
function moversView(view) {
  return seenBy(view, view.state.to_act ?? view.state.turn);
}

/** A sentence for each of a plan's reasons. @param {Plan} plan @param {View} shown at its start */
export function reasonsOf({ reasons }, shown) {
  const view = moversView(shown);
  const named = (/** @type {string} */ id) => id && pieceName(view, id);
  const classed = (/** @type {string} */ kind) => kind && t(`term.class.${kind}`);
  return reasons.map(({ key, params }) => {
    const text = t(key, {
      ...params,
      piece: named(params.piece),
      target: named(params.target),
      piece_class: classed(params.piece_class),
      other_class: classed(params.other_class),
      colour: params.colour && colourName(params.colour),
      other_colour: params.other_colour && colourName(params.other_colour),
      turns: params.turns && tenths(params.turns),
      other_turns: params.other_turns && tenths(params.other_turns),
    });
    return sentence(view, text);
  });
}

/** A rival's best answer, which begins with its roll. @param {Shown} reply @param {View} view at its start */
export function replyText({ actions: [roll, ...actions], events }, view) {
  const [, one, other] = roll.split(" ").map(Number);
  const player = playerName(view, view.state.to_act ?? view.state.turn);
  const steps = stepsOf({ actions: actions.filter((action) => action !== "end"), events }, view, []);
  return [t("coach.reply", { player, roll: one + other }), ...steps].join(" ");
}

/**
 * A line for each action, with like ones that follow each other told as one.
 * @param {Shown} plan
 * @param {View} shown at its start
 * @param {number[]} [mine] those to whom it speaks, if not the player who is to act
 */
export function stepsOf({ actions, events }, shown, mine) {
  const view = mine ? { ...shown, mine } : moversView(shown);
  /** @type {string[][]} */
  const steps = [];
  for (const words of actions.map((action) => action.split(" "))) {
    const last = steps.at(-1);
    const again = ["take", "deposit"].includes(words[0]) && last?.[0] === words[0] && last[1] === words[1];
    if (again) last[2] += words[2];
    else steps.push(words);
  }
  const classes = classesIn(view.state);
  const walks = events.filter(({ type }) => type === "moved");
  /** @param {string} id */
  const named = (id) => (ownerOf(id) === moversView(shown).mine[0] ? pieceLabel : pieceName)(view, id, classes);
  const lines = steps.map((words) => {
    const path = words[0] === "move" ? walks.shift()?.path : null;
    const line = path ? walkText(view, named(words[1]), path) : stepText(words, named);
    if (words[0] === "transmute") classes[words[1]] = words[2];
    return sentence(view, line);
  });
  return lines.length ? lines : [t("coach.step.play_on")];
}

/** A plain square is found by counting. @param {View} view @param {string} piece @param {string[]} path */
function walkText(view, piece, path) {
  const key = landmark(view, path[path.length - 1]) ? "coach.step.move" : "log.moved";
  return t(key, { piece, count: path.length - 1, where: whereTo(view, path) });
}

/**
 * @param {string[]} words an action's notation
 * @param {(piece: string) => string} nameOf
 */
function stepText([verb, first, second, third], nameOf) {
  const piece = () => nameOf(first);
  switch (verb) {
    case "take":
    case "deposit":
    case "harvest":
      return t(`coach.step.${verb}`, { piece: piece(), orbs: orbsName(second) });
    case "transmute":
      return t("coach.step.transmute", { piece: piece(), result: t(`term.class.${second}`) });
    case "challenge":
      return t("coach.step.challenge", { piece: piece(), target: nameOf(second) });
    case "aura":
      return third
        ? t("coach.step.aura", { piece: piece(), target: nameOf(second), points: signed(Number(third)) })
        : t("coach.step.pass", { piece: piece() });
    case "steal":
      return t("coach.step.steal", { orbs: orbsName(first) });
    case "recruit":
      return t("coach.step.recruit", { result: t(`term.class.${first}`) });
    default:
      return t(`coach.step.${verb}`);
  }
}
