/** What squares and walks are called. A square's code is added only for those who ask for codes. */

import { t } from "../base/words.js";
import { settings } from "../kept/settings.js";
import { colourName, owned, pieceName, sentence } from "./names.js";

/** @import {View} from "./types.js" */

/** @type {Record<string, string>} */
const RINGS = { E: "outer", I: "middle", F: "final", W: "centre" };

/** @param {string} square */
export function ringName(square) {
  return t(`place.ring.${RINGS[square[0]]}`);
}

/** "the magenta spring", "your gate 1"; nothing for a plain square. @param {View} view @param {string} square */
export function landmark(view, square) {
  if (square === "W") return ringName(square);
  const spring = view.state.springs.find((each) => each.square === square);
  if (spring)
    return t(square[0] === "E" ? "place.spring" : "place.middle_spring", { colour: colourName(spring.colour) });
  for (const [seat, places] of view.rules.board.players.entries()) {
    if ([places.outer_altar, places.middle_altar].includes(square)) return t("place.altar");
    if (seat >= view.state.players) continue;
    const gate = [1, 2, 3].find((number) => places[`gate${number}`][0] === square);
    if (gate) return owned(view, seat + 1, t("place.gate", { gate }));
    if (places.home === square) return owned(view, seat + 1, t("place.home"));
  }
  return "";
}

/** @param {View} view @param {string} square */
export function placeName(view, square) {
  return withCode(landmark(view, square) || t("place.plain"), square);
}

/** Which way a walk's last step goes. Squares are numbered clockwise. @param {string[]} path */
export function heading(path) {
  const [from, to] = path.slice(-2);
  if (from[0] !== to[0]) return t("place.through_gate");
  const step = Number(to.slice(1)) - Number(from.slice(1));
  return t(step === 1 || step < -1 ? "place.clockwise" : "place.anticlockwise");
}

/** "to the magenta spring", "to the middle ring" or "clockwise". @param {View} view @param {string[]} path */
export function whereTo(view, path) {
  const end = path[path.length - 1];
  const place = landmark(view, end) || (path.length > 1 && path[0][0] === end[0] ? "" : ringName(end));
  return withCode(place ? t("place.to", { place }) : heading(path), end);
}

/** The engine names pieces and squares by their codes when it refuses. @param {View} view @param {string} text */
export function decoded(view, text) {
  const named = text.replace(/\b([123][abc])\b|\b([EIF]\d+|W)\b/g, (_, piece, square) =>
    piece ? pieceName(view, piece) : withCode(t("place.that_square"), square),
  );
  return sentence(view, named);
}

/** @param {string} name @param {string} square */
function withCode(name, square) {
  return settings.codes ? `${name} (${square})` : name;
}
