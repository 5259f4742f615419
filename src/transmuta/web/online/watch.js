/** From any page of ours, this browser stays present at its live tables, and knows whose turn it is. */

import { route } from "../base/address.js";
import { openTable } from "../transport/connection.js";
import { known, knownIds } from "../kept/seats.js";
import { listGames } from "../transport/tables.js";
import { adoptTournamentGames } from "../transport/tournaments.js";
import { isWaitedFor, turnAt } from "./company.js";
import { awaitNextGame } from "./next-game.js";
import { myTurns, noteTurn } from "./turns.js";

const EVERY_MS = 30_000;
const MOST_LINES = 4;
/** A game that was left long ago must not start its clock because the start page was opened. */
const RECENT_SECONDS = 3600;

/** @type {Map<string, ReturnType<typeof openTable>>} */
const lines = new Map();
let looks = 0;

export function watchMyGames() {
  const look = () => lookAround().catch(() => {});
  setInterval(look, EVERY_MS);
  addEventListener("hashchange", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  void look();
}

async function lookAround() {
  const look = ++looks;
  await adoptTournamentGames();
  awaitNextGame();
  const listed = knownIds().length ? await listGames() : [];
  if (look !== looks) return;
  const [screen, here] = route();
  const onShow = ["game", "lobby"].includes(screen) ? here : "";
  const others = listed.filter((game) => game.id !== onShow && known(game.id).tokens.length && isWaitedFor(game));
  // Being at a tournament's table starts the entrant's clock, so they must have seen it first.
  const live = others
    .filter(({ id, tournament }) => !tournament || known(id).shown !== undefined)
    .filter(
      ({ status, slow, updated }) =>
        ["lobby", "playing"].includes(status) && !slow && updated > Date.now() / 1000 - RECENT_SECONDS,
    )
    .slice(0, MOST_LINES)
    .map(({ id }) => id);
  for (const id of myTurns()) if (id !== onShow && !others.some((game) => game.id === id)) noteTurn(id, null);
  for (const game of others) if (!lines.has(game.id)) noteTurn(game.id, turnAt(game, game.to_act));
  for (const [id, line] of lines) {
    if (live.includes(id)) continue;
    line.close();
    lines.delete(id);
  }
  for (const id of live) {
    if (!lines.has(id))
      lines.set(id, openTable(id, { aside: true, onView: (view) => noteTurn(id, turnAt(view, view.state.to_act)) }));
  }
}
