/** The engine's events in plain words. */

import { t } from "../../base/words.js";
import { colourName, edgesText, orbsName, ownerOf, pieceName, playerName, signed } from "../names.js";

/** @import {GameEvent, Side, View} from "../types.js" */

/**
 * @param {GameEvent} event
 * @param {View} view
 * @param {Record<string, string>} [classes] each piece's class at that moment
 * @returns {string | null} null for an event that needs no line of its own
 */
export function narrate(event, view, classes = {}) {
  /** @param {string} id */
  const named = (id) => pieceName(view, id, classes[id]);
  /** @param {string} id */
  const owned = (id) => `${named(id)} (${playerName(view, ownerOf(id))})`;
  const params = {
    ...event,
    piece: event.piece && named(event.piece),
    player: playerName(view, event.player ?? ownerOf(event.piece ?? "1")),
    colour: event.colour && colourName(event.colour),
    count: event.turns,
  };
  /** @type {(key: string, more?: Record<string, unknown>) => string} */
  const say = (key, more) => t(key, { ...params, ...more });

  switch (event.type) {
    case "turn_ended":
      return null;
    case "rolled":
    case "duel_rolled":
      return say(`log.event.${event.type}`, { a: event.dice[0], b: event.dice[1] });
    case "moved":
      return say("log.moved", { count: event.path.length - 1, square: event.path.at(-1) });
    case "deposited":
      return say(event.source === "store" ? "log.deposited_from_store" : "log.deposited", {
        into: t(`log.into.${event.into}`),
      });
    case "transmuted":
      return say("log.transmuted", {
        piece: pieceName(view, event.piece, event.old_class),
        result: t(`term.class.${event.new_class}`),
        payment: orbsName(event.payment),
      });
    case "duel_started":
      return say(event.rematch ? "log.rematch" : "log.challenged", {
        challenger: owned(event.challenger),
        defender: owned(event.defender),
      });
    case "aura_given":
      return say("log.aura_given", { target: named(event.target), points: signed(event.points) });
    case "duel_ended":
      return [
        duelResult(event, owned),
        ...event.sides.flatMap((/** @type {Side} */ side) =>
          side.edge ? t("log.edges", { piece: named(side.piece), edges: edgesText(side.edges) }) : [],
        ),
      ].join(" ");
    case "orb_stolen":
      return say("log.orb_stolen", { loser: named(event.loser) });
    case "stood_up":
      return say(event.weakened ? "log.stood_up_weakened" : "log.stood_up");
    case "player_out":
      return say(event.resigned ? "log.resigned" : "log.out");
    default:
      return say(`log.event.${event.type}`);
  }
}

/**
 * @param {GameEvent} event
 * @param {(id: string) => string} name
 */
function duelResult(event, name) {
  const totals = event.sides.map((/** @type {Side} */ side) => side.total);
  const scores = { high: Math.max(...totals), low: Math.min(...totals) };
  if (!event.winner) return t("log.tied", { a: name(event.challenger), b: name(event.defender), ...scores });
  const loser = event.winner === event.challenger ? event.defender : event.challenger;
  const names = { winner: name(event.winner), loser: name(loser) };
  return t(event.outclassed ? "log.outclassed" : "log.beat", { ...names, ...scores });
}
