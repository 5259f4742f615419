/** Tells a player who comes back what a bot played for them, and what became of their pieces. */

import { openDialog } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { t } from "../../base/words.js";
import { ownerOf } from "../names.js";
import { narrate } from "./narration.js";

/** @import {Entry, View} from "../types.js" */

const UNTOLD = ["turn_started", "spring_refilled"];

/**
 * Nothing opens unless a bot did play.
 * @param {View & {log: Entry[]}} view
 * @param {number} since how many of the game's actions they have seen
 * @returns {Promise<unknown> | undefined} settled when they have put it away
 */
export function tellAbsence(view, since) {
  const { mine, log } = view;
  /** @param {Entry} line */
  const standIn = ({ player, stand_in }) => stand_in && mine.includes(player ?? 0);
  /** A duel's result comes with its last roll, which may be the rival's. @param {Entry} line */
  const concerns = ({ events }) =>
    events.some(({ classes = {} }) => Object.keys(classes).some((piece) => mine.includes(ownerOf(piece))));
  const missed = log.filter(({ n }) => n > since);
  if (!missed.some(standIn)) return;
  const events = missed
    .filter((line) => standIn(line) || concerns(line))
    .flatMap((line) => line.events)
    .filter(({ type }) => !UNTOLD.includes(type));
  return openDialog(
    () => t("online.played_for_you"),
    ({ close }) => {
      const lines = events.flatMap((event) => narrate(event, view) ?? []);
      return html`${log[0].n > since + 1 ? html`<p class="muted">${t("log.starts_midway")}</p>` : nothing}
        <ol class="online-missed">
          ${(lines.length ? lines : [t("online.only_ended")]).map((line) => html`<li>${line}</li>`)}
        </ol>
        <button class="button primary" @click=${() => close()}>${t("site.understood")}</button>`;
    },
  ).closed;
}
