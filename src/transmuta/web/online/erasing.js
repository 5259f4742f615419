/** Asking before a name, a game or a tournament goes for good. Each gives whether it was done. */

import { attempt } from "../base/attempt.js";
import { ask, openDialog } from "../base/dialog.js";
import { html } from "../base/html.js";
import { toast } from "../base/toast.js";
import { t } from "../base/words.js";
import { known } from "../kept/seats.js";
import { call } from "../transport/app.js";
import { removeGame } from "../transport/tables.js";
import { keepPart, leaveTournament, partIn } from "../transport/tournaments.js";

/** @import {ListedTable} from "../transport/protocol.js" */

/** @param {string} title @param {string} text @param {() => Promise<unknown>} act */
async function confirmed(title, text, act) {
  return (await ask({ title, text, yes: title, danger: true })) && attempt(act());
}

/** @param {string} title @param {string} text @param {[string, () => Promise<unknown>][]} ways */
async function oneOf(title, text, ways) {
  const act = await openDialog(
    title,
    ({ close }) =>
      html`<p>${text}</p>
        ${ways.map(([label, way]) => html`<button class="button danger" @click=${() => close(way)}>${label}</button>`)}
        <button class="button" @click=${() => close()}>${t("shell.cancel")}</button>`,
  ).closed;
  return Boolean(act) && attempt(act());
}

/** @param {string} id */
function eraseAt(id) {
  return call("tables/erase", { id, tokens: known(id).tokens }).then(() => toast(t("online.erased")));
}

/** @param {{id: string, tournament: string | null}} game */
export function eraseMe({ id, tournament }) {
  return confirmed(t("online.erase"), t(tournament ? "online.erase_entrant_help" : "online.erase_help"), () =>
    eraseAt(id),
  );
}

/** @param {string} id a tournament's */
export function eraseEntrant(id) {
  const erase = () => call("tournaments/erase", { id, secret: partIn(id).token ?? "" });
  return confirmed(t("online.erase"), t("online.erase_entrant_help"), erase);
}

/**
 * Whoever gives up a seat can no longer erase their name there, so they are offered that first.
 * @param {ListedTable} game
 */
export function removeFromList({ id, owned, mine, status }) {
  const remove = () => removeGame(id);
  if (owned) return confirmed(t("online.delete"), t("online.delete_help"), remove);
  if (!mine.length || status === "lobby") return confirmed(t("online.forget"), t("online.forget_help"), remove);
  return oneOf(t("online.forget"), t("online.forget_help"), [
    [t("online.forget"), remove],
    [t("online.erase_and_forget"), () => eraseAt(id).then(remove)],
  ]);
}

/** @param {string} id */
async function forgetTournament(id) {
  leaveTournament(id);
  keepPart(id, null);
}

/** @param {string} id */
async function deleted(id) {
  await call("tournaments/delete", { id, secret: partIn(id).organiser ?? "" }).catch((error) => {
    if (error.status !== 404) throw error;
  });
  await forgetTournament(id);
}

/** @param {string} id */
export function deleteTournament(id) {
  return confirmed(t("online.delete_tournament"), t("online.delete_tournament_help"), () => deleted(id));
}

/** @param {string} id @param {boolean} owner this is the machine's own user */
export function removeTournament(id, owner) {
  const forget = () => forgetTournament(id);
  if (owner) return deleteTournament(id);
  if (!partIn(id).organiser) return confirmed(t("online.forget"), t("tournament.forget_entrant"), forget);
  return oneOf(t("online.forget"), t("tournament.forget_organiser"), [
    [t("online.forget"), forget],
    [t("online.delete_tournament"), () => deleteTournament(id)],
  ]);
}
