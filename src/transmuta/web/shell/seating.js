/** Asks who takes each seat, then opens the table: for given rules, or from a point of a record. */

import { emblemUrl } from "../board/art.js";
import { createTable } from "../transport/tables.js";
import { IN_BROWSER, call } from "../transport/app.js";
import { explain } from "../base/refusal.js";
import { openDialog } from "../base/dialog.js";
import { go } from "../base/address.js";
import { loadStyle } from "../base/styles.js";
import { toast } from "../base/toast.js";
import { botName, t } from "../base/words.js";
import { html, nothing } from "../base/html.js";

/** @import {NewSeat, NewTable} from "../transport/protocol.js" */

/**
 * @param {string} title
 * @param {Omit<NewTable, "seats">} plan
 * @param {NewSeat[]} suggested with `rules`, a third
 *   seat may be added
 */
export async function askSeats(title, plan, suggested) {
  const loaded = Promise.all([call("info", {}), loadStyle("shell/seating.css")]);
  const [info] = await loaded.catch((error) => (toast(explain(error)), []));
  if (!info) return;
  const { bots } = info;
  // A record may name a bot that this host lacks.
  const chosen = suggested.map(({ kind, bot }) => (kind !== "bot" ? kind : bot && bots.includes(bot) ? bot : "medium"));
  if (plan.rules && chosen.length < 3) chosen.push("nobody");
  let problem = "";
  let sending = false;

  /** @param {number} index @returns {NewSeat} */
  const seatAt = (index) =>
    bots.includes(chosen[index])
      ? { kind: "bot", bot: chosen[index] }
      : { kind: chosen[index] === "open" ? "open" : "human", name: suggested[index]?.name || undefined };
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const seats = chosen.flatMap((kind, index) => (kind === "nobody" ? [] : seatAt(index)));
    try {
      go(await createTable({ ...plan, seats }));
    } catch (error) {
      problem = explain(error);
      sending = false;
      dialog.redraw();
    }
  };
  /** @type {(kind: string, index: number) => unknown} */
  const row = (kind, index) => {
    const kinds = ["human", ...bots, ...(IN_BROWSER ? [] : ["open"]), ...(plan.rules && index === 2 ? ["nobody"] : [])];
    /** @param {string} each */
    const label = (each) =>
      bots.includes(each) ? t("seating.bot", { level: botName(each) }) : t(`seating.kind.${each}`);
    return html`<label class="seating-seat">
      <img src=${emblemUrl(index + 1)} alt="" width="24" height="24" />
      <span>${t("seating.player", { player: index + 1 })}</span>
      <select @change=${(/** @type {any} */ event) => (chosen[index] = event.target.value)}>
        ${kinds.map((each) => html`<option value=${each} ?selected=${each === kind}>${label(each)}</option>`)}
      </select>
    </label>`;
  };
  const dialog = openDialog(
    title,
    () =>
      html`<form class="stack" @submit=${submit}>
        ${chosen.map(row)} ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
        <button class="button primary" autofocus>${t("seating.start")}</button>
      </form>`,
  );
}
