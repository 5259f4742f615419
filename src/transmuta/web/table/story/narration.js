/** The engine's events in plain words. Each is told from itself alone, never from how the game stands now. */

import { t } from "../../base/words.js";
import { colourName, departureOf, edgesText, orbsName, pieceName, playerName, sentence, signed } from "../names.js";
import { placeName, whereTo } from "../places.js";

/** @import {GameEvent, Side, View} from "../types.js" */

/**
 * @param {GameEvent} event
 * @param {View} view for the players' names and the board's places
 * @param {boolean} [brief] a duel is then told without the points that each side had
 * @returns {string | null} null for an event that needs no line of its own
 */
export function narrate(event, view, brief = false) {
  /** @param {string} id */
  const named = (id) => id && pieceName(view, id, event.classes);
  const params = {
    ...event,
    piece: named(event.piece),
    target: named(event.target),
    loser: named(event.loser),
    challenger: named(event.challenger),
    defender: named(event.defender),
    player: event.player && playerName(view, event.player),
    place: event.square && placeName(view, event.square),
    colour: event.colour && colourName(event.colour),
    count: event.turns,
  };
  /** @type {(key: string, more?: Record<string, unknown>) => string} */
  const say = (key, more) => sentence(view, t(key, { ...params, ...more }));

  switch (event.type) {
    case "turn_ended":
      return null;
    case "rolled":
    case "duel_rolled":
      return say(`log.event.${event.type}`, { a: event.dice[0], b: event.dice[1] });
    case "moved":
      return say("log.moved", { count: event.path.length - 1, where: whereTo(view, event.path) });
    case "deposited":
      return say(event.source === "store" ? "log.deposited_from_store" : "log.deposited", {
        into: t(`log.into.${event.into}`),
      });
    case "transmuted":
      return say("log.transmuted", { result: t(`term.class.${event.new_class}`), payment: orbsName(event.payment) });
    case "duel_started":
      return say(event.rematch ? "log.rematch" : "log.challenged");
    case "aura_given":
      return say("log.aura_given", { points: signed(event.points) });
    case "duel_ended":
      return [
        sentence(view, duelResult(event, named)),
        ...event.sides.flatMap((/** @type {Side} */ side) =>
          side.edge && !brief ? say("log.edges", { piece: named(side.piece), edges: edgesText(side.edges) }) : [],
        ),
      ].join(" ");
    case "met":
      return say("log.met", { winner: named(event.winner ?? "") });
    case "orb_stolen":
      return say("log.orb_stolen");
    case "stood_up":
      return say(event.weakened ? "log.stood_up_weakened" : "log.stood_up");
    case "player_out":
      return say(event.resigned ? `log.${departureOf(view, event.player)}` : "log.out");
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
