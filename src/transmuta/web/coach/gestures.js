/** The next gesture of a plan, as the choice that the table would offer for it. */

import { gesture, walkTo } from "../table/choices.js";
import { pieceOf } from "../table/names.js";
import { stepsOf } from "./plan.js";

/** @import {Choice, Guide, View} from "../table/types.js" */
/** @import {Shown} from "../transport/protocol.js" */

/** Several actions as one choice. @param {Shown} plan @param {string[]} actions @returns {Choice} */
export function asOne({ events }, actions) {
  const pays = actions.some((action) => action.startsWith("deposit"));
  const lethal = pays && events.some(({ type }) => type === "turned_lethal");
  return { ...gesture("hint", actions), lethal, advised: true };
}

/** @param {Shown} plan what is left of it @param {View} view @param {Guide} guide @returns {Choice} */
export function nextGesture(plan, view, guide) {
  const [verb, piece, square] = plan.actions[0].split(" ");
  const own = new RegExp(`^(take|deposit|transmute) ${piece} `);
  const next = plan.actions.findIndex((action, at) => at > 0 && !own.test(action));
  const actions = plan.actions.slice(0, next < 0 ? undefined : next);
  const walk = verb === "move" ? walkTo(guide, view.state, piece, square) : null;
  const made = actions.findLast((action) => action.startsWith("transmute"))?.split(" ")[2];
  if (made) {
    const here = { piece, square: pieceOf(view.state, piece)?.square ?? "", cost: 0, far: false };
    return { ...(walk ?? here), kind: "transmute", piece_class: made, actions, advised: true };
  }
  const offered = guide.choices
    .filter((choice) => begins(plan.actions, choice, view) && (!choice.far || actions.length === 1))
    .sort((a, b) => b.actions.length - a.actions.length || a.cost - b.cost)[0];
  if (offered) return { ...alike(guide, offered), advised: true };
  if (walk && actions.length === 1) return { ...walk, advised: true };
  return { ...asOne(plan, actions), told: stepsOf({ ...plan, actions }, view).join(" ") };
}

/**
 * A walk toward something far may have another purpose.
 * @param {string[]} planned @param {Choice} choice @param {View} view
 */
function begins(planned, { actions, far, kind, target }, view) {
  const doubtful = kind === "altar" || (far && kind !== "centre" && Boolean(target || view.state.lethal));
  return actions.length > 0 && !doubtful && actions.every((action, at) => action === planned[at]);
}

/** Of auras that do the same, the one that has a button. @param {Guide} guide @param {Choice} choice */
function alike(guide, choice) {
  if (choice.kind !== "aura") return choice;
  const size = (/** @type {Choice} */ { points }) => Math.abs(points ?? 0);
  const same = guide.choices.find(
    (other) => !other.minor && other.leader === choice.leader && (choice.final || size(other) === size(choice)),
  );
  return same ?? choice;
}
