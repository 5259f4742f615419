/** What seats are called, and the name that this browser's user last gave. */

import { emblemUrl } from "../board/art.js";
import { keptGuest } from "../kept/keys.js";
import { botName, entrantName, t } from "../base/words.js";
import { html } from "../base/html.js";

export const NAME_LENGTH = 40;
const SHORT_NAME = 16;

/** @param {{player: number, name: string, kind: string, bot: string | null}} seat */
export function seatName({ player, name, kind, bot }) {
  if (kind === "open") return t("online.open_seat");
  return (
    (bot ? entrantName(name) : name) ||
    (bot ? t("online.bot_name", { player, level: botName(bot) }) : t("online.player_name", { player }))
  );
}

/** For a sentence that has to stay short. @param {Parameters<typeof seatName>[0]} seat */
export function shortName(seat) {
  const letters = [...seatName(seat)];
  return letters.length > SHORT_NAME ? `${letters.slice(0, SHORT_NAME - 1).join("")}…` : letters.join("");
}

/** @param {number} player */
export function emblem(player) {
  return html`<img class="online-emblem" src=${emblemUrl(player)} alt="" />`;
}

/** @returns {string} */
export function lastName() {
  return keptGuest.read().name;
}

/** @param {string} name */
export function rememberName(name) {
  keptGuest.write({ name });
}
