/** What the board should light up now. */

import { settings } from "../kept/settings.js";
import { pathTo, reachOf } from "./choices.js";
import { pieceOf } from "./names.js";

/** @import {Table} from "./table.js" */

/**
 * @param {Table} table
 * @returns {Record<string, any>}
 */
export function marksOf(table) {
  const { guide, turn, inspector, view } = table;
  const guestMarks = table.guestMarks ?? (guide && !turn.pending ? table.hinted?.marks : null);
  const { state } = view;
  /** @type {Record<string, any>} */
  const marks = {
    cursor: table.keyboard.cursor,
    labels: settings.codes,
    callout: table.introduction?.callout,
    ...inspector.marks(),
  };
  const piece = turn.selected;
  if (turn.pending) {
    Object.assign(marks, { selected: piece, path: turn.pending.path, pathSteps: state.steps_left });
  } else if (guide && piece && state.phase === "act") {
    const own = guide.choices.filter((choice) => choice.piece === piece && !choice.far && !choice.minor);
    const { preview } = table;
    Object.assign(marks, {
      selected: piece,
      selectable: Object.keys(guide.routes),
      reach: reachOf(guide, piece, state.steps_left),
      targets: guide.choices.flatMap(({ target, far }) => (target && !far ? target : [])),
      goals: own.flatMap(({ kind, cost, target, square }) => (cost && !target && kind !== "offer" ? square : [])),
      remembered: Object.entries(turn.goals.all).flatMap(([id, goal]) =>
        guide.routes[id] ? (pieceOf(state, goal.target)?.square ?? goal.square) : [],
      ),
      path: preview?.cost ? pathTo(guide, preview.piece, preview.square) : null,
      pathSteps: state.steps_left,
    });
  } else if (guide && state.duel?.giver) {
    marks.selected = state.duel.giver;
  }
  if (guestMarks) {
    const { squares = [], pieces = [], paths = [], ...others } = guestMarks;
    const under = pieces.flatMap((/** @type {string} */ id) => pieceOf(state, id)?.square ?? []);
    Object.assign(marks, { goals: [...squares, ...under], arrows: paths }, others);
  }
  return Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark != null));
}
