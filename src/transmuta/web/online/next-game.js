/** Leads a tournament's entrant to their next game, from whichever page of ours they are on. */

import { go, route } from "../base/address.js";
import { toast } from "../base/toast.js";
import { entrantName, listOf, t } from "../base/words.js";
import { followTournament, lastRead, myTournaments, partIn } from "../transport/tournaments.js";

/** @import {TournamentNow} from "../transport/protocol.js" */

const HOUR = 3600;
/** Long enough to read the last game's result. */
const NOTICE_MS = 6000;

/** The games that this page has led to. Whoever then leaves one is not pulled back. @type {Set<string>} */
const led = new Set();
/** The game on show, once it has ended. @type {{id: string, tournament: string, redraw: () => void} | null} */
let ended = null;
/** @type {{id: string, stop: () => void} | null} */
let followed = null;

/** The game that this browser's entrant has to play. @param {TournamentNow | undefined} now */
export function gameToPlay(now) {
  const name = now && partIn(now.id).name;
  const game = name && now.games.find(({ names, status }) => status === "playing" && names.includes(name));
  if (!game) return null;
  const names = listOf(game.names.filter((each) => each !== name).map(entrantName));
  return { id: game.id, names, awaited: game.awaited.includes(game.names.indexOf(name) + 1) };
}

/** @param {string} id @param {string} tournament @param {() => void} redraw for when there may be a next game */
export function noteEnded(id, tournament, redraw) {
  ended = { id, tournament, redraw };
  awaitNextGame();
}

/** Follows the tournament that this page's entrant may be waiting for. Its own screen follows it itself. */
export function awaitNextGame() {
  const [screen, here] = route();
  const isUrgent = (/** @type {string} */ id) => {
    const now = lastRead(id);
    if (screen === "game") return here === ended?.id && id === ended.tournament;
    return here !== id && now?.status === "playing" && isAgainstTheClock(now);
  };
  const id = myTournaments().find(({ id, token, over }) => token && !over && isUrgent(id))?.id;
  if (id === followed?.id) return;
  followed?.stop();
  followed = id ? { id, stop: followTournament(id, (now) => (ended?.redraw(), leadOn(now))) } : null;
}

/** @param {TournamentNow} now */
function isAgainstTheClock({ minutes, clock }) {
  return minutes !== null || (clock !== null && clock <= HOUR);
}

/** Opens their game in a moment, if time is running and they have yet to come to it. @param {TournamentNow} now */
export function leadOn(now) {
  const game = gameToPlay(now);
  // An organiser who plays too is left to organise.
  const mayGo = () => !document.hidden && !["manage", "sheet"].includes(route()[2]) && route()[1] !== game?.id;
  if (!game?.awaited || !isAgainstTheClock(now) || led.has(game.id) || !mayGo()) return;
  led.add(game.id);
  toast(t("tournament.leading", game));
  setTimeout(() => {
    if (mayGo() && gameToPlay(lastRead(now.id))?.id === game.id) go(`/game/${game.id}`);
    else if (document.hidden) led.delete(game.id);
  }, NOTICE_MS);
}
