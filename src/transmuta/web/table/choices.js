/** Finds, among the choices that the guide sent, the one that a gesture means. */

import { pieceOf } from "./names.js";

/** @import {Goal} from "./goals.js" */
/** @import {Choice, Guide, State} from "./types.js" */

const CHORES = ["centre", "pay", "take", "offer", "altar"];
export const MOST_OFFERED = 5;

/**
 * A choice of the page's own making, which walks nowhere.
 * @param {string} kind
 * @param {string[]} actions
 * @returns {Choice}
 */
export function gesture(kind, actions) {
  return { kind, actions, piece: "", square: "", cost: 0, far: false };
}

/**
 * The squares from a piece to `square`, both included; null if there is no way.
 * @param {Guide} guide
 * @param {string} piece
 * @param {string} square
 */
export function pathTo(guide, piece, square) {
  const before = guide.routes[piece];
  if (!before || !(square in before)) return null;
  const path = [square];
  while (before[path[0]]) path.unshift(before[path[0]]);
  return path;
}

/**
 * The squares that a piece can reach with `steps`, each with its cost.
 * @param {Guide} guide
 * @param {string} piece
 * @param {number} steps
 */
export function reachOf(guide, piece, steps) {
  /** @type {Record<string, number>} */
  const reach = {};
  for (const square of Object.keys(guide.routes[piece] ?? {})) {
    const cost = (pathTo(guide, piece, square)?.length ?? 1) - 1;
    if (cost && cost <= steps) reach[square] = cost;
  }
  return reach;
}

/**
 * A plain walk to `square`, or as far toward it as the steps go. Where there is no way, the move
 * is tried all the same, so that the engine says why not.
 * @param {Guide} guide
 * @param {State} state
 * @param {string} piece
 * @param {string} square
 * @returns {Choice}
 */
export function walkTo(guide, state, piece, square) {
  const path = pathTo(guide, piece, square) ?? [square];
  const cost = path.length - 1;
  const far = cost > state.steps_left;
  const stop = far && state.steps_left ? path[state.steps_left] : square;
  return { kind: "walk", piece, square, cost, far, actions: [`move ${piece} ${stop}`] };
}

/**
 * The usual chore for a piece at `square`, with the walk there.
 * @param {Guide} guide
 * @param {string} piece
 * @param {string} square
 */
export function choreAt(guide, piece, square) {
  return guide.choices.find(
    (choice) => choice.piece === piece && choice.square === square && !choice.minor && CHORES.includes(choice.kind),
  );
}

/**
 * What goes on toward a remembered goal, if it still makes sense.
 * @param {Guide} guide
 * @param {State} state
 * @param {string} piece
 * @param {Goal} goal
 * @returns {Choice | undefined}
 */
export function toward(guide, state, piece, goal) {
  if (goal.target) {
    return guide.choices.find(
      (choice) => choice.kind === "challenge" && choice.piece === piece && choice.target === goal.target,
    );
  }
  const walks = pathTo(guide, piece, goal.square) && pieceOf(state, piece)?.square !== goal.square;
  return choreAt(guide, piece, goal.square) ?? (walks ? walkTo(guide, state, piece, goal.square) : undefined);
}

/** What else could be done with the same orbs. @type {Record<string, string>} */
const OTHER_USE = { pay: "offer", offer: "pay" };

/**
 * The few choices that get a button, in an order that advises nothing: remembered goals, the nearest place to take
 * an orb to and the other use of that orb, whatever needs no walk, all that this roll reaches, and what takes longer.
 * @param {Guide} guide
 * @param {State} state
 * @param {string | null} selected its choices come before its allies'
 * @param {Record<string, Goal>} goals
 * @returns {{choice: Choice, resumed: boolean}[]}
 */
export function offered(guide, state, selected, goals) {
  if (state.phase !== "act") return guide.choices.flatMap((choice) => (choice.minor ? [] : { choice, resumed: false }));
  const resumed = Object.entries(goals).map(([piece, goal]) => toward(guide, state, piece, goal));
  const main = guide.choices
    .filter((choice) => !choice.minor)
    .sort((a, b) => Number(b.piece === selected) - Number(a.piece === selected) || a.cost - b.cost);
  const delivery = main.find(({ kind }) => kind in OTHER_USE);
  const ranked = [
    ...resumed,
    main.find(({ kind }) => kind === "centre"),
    delivery,
    main.find(({ kind, piece }) => piece === delivery?.piece && kind === OTHER_USE[delivery.kind]),
    ...main.filter((choice) => !choice.cost),
    ...main.filter((choice) => !choice.far && !choice.target),
    ...main.filter((choice) => !choice.far || !choice.target),
    ...main,
  ];
  /** @param {Choice} choice */
  const aim = ({ kind, target, colour, orbs }) => `${kind} ${target ?? colour ?? orbs}`;
  /** @type {Choice[]} */
  const listed = [];
  for (const choice of ranked) {
    if (!choice || (choice.far && !(state.steps_left && choice.actions.length))) continue;
    const alike = listed.filter((other) => aim(other) === aim(choice));
    const wanted = choice.piece === selected || resumed.includes(choice);
    if (wanted ? alike.every(({ piece }) => piece !== choice.piece) : !alike.length) listed.push(choice);
  }
  return listed.slice(0, MOST_OFFERED).map((choice) => ({ choice, resumed: resumed.includes(choice) }));
}
