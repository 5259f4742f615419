/** What goes with events besides the board's animation: a sound, rolling dice, a headline. */

import { sound } from "../../base/sounds.js";
import { tumble } from "../dock/dice.js";

/** @import {GameEvent} from "../types.js" */

/**
 * The first of these that happened is the one heard.
 * @type {[string, import("../../base/sounds.js").Sound][]}
 */
const SOUNDS = [
  ["won", "win"],
  ["turned_lethal", "lethal"],
  ["gate_opened", "gate"],
  ["transmuted", "transmute"],
  ["duel_ended", "fall"],
  ["met", "fall"],
  ["duel_started", "duel"],
  ["aura_given", "orb"],
  ["deposited", "deposit"],
  ["took", "orb"],
  ["harvested", "orb"],
  ["duel_rolled", "dice"],
  ["rolled", "dice"],
  ["moved", "step"],
];

const HEADLINES = ["player_out", "turned_lethal", "gate_opened", "met"];

/** @param {GameEvent[]} events */
export function headlineEvent(events) {
  return HEADLINES.map((type) => events.find((event) => event.type === type)).find(Boolean);
}

/**
 * @param {HTMLElement} root the table, already drawn
 * @param {GameEvent[]} events
 */
export function playEffects(root, events) {
  const heard = SOUNDS.find(([type]) => events.some((event) => event.type === type));
  if (heard) sound(heard[1]);
  for (const { type, piece } of events) {
    if (type === "rolled") tumble(root.querySelector(".status-dice"));
    if (type === "duel_rolled") tumble(root.querySelector(`[data-side="${piece}"]`));
  }
}
