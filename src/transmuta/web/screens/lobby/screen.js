/** `#/lobby/ID`: a table that waits for its players. It moves on to the game by itself. */

import { createBoard } from "../../board/board.js";
import { openTable } from "../../transport/connection.js";
import { isSeatUnstored, known } from "../../kept/seats.js";
import { attempt } from "../../base/attempt.js";
import { chat } from "../../online/chat.js";
import { expiry } from "../../online/expiry.js";
import { tableRules } from "./rules.js";
import { seatList, sitForm } from "./seats.js";
import { follow, reconnecting } from "../../online/follow.js";
import { Sharing, showSeatLink } from "../../online/invitations.js";
import { call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { redirect, setTitle } from "../../base/address.js";
import { redrawOnLanguage, showProblem } from "../../shell/router.js";
import { sound } from "../../base/sounds.js";
import { loadStyle } from "../../base/styles.js";
import { nameClasses, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { fetchDrawing } from "../../transport/drawings.js";

/** @import {View} from "../../transport/view.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [id = "none"]) {
  const [{ bots }, differences] = await Promise.all([
    call("info", {}),
    call("tables/differences", { id }),
    loadStyle("online/online.css"),
    loadStyle("screens/lobby/lobby.css"),
  ]);
  const picture = Object.assign(document.createElement("div"), { className: "lobby-board" });
  /** @type {ReturnType<typeof createBoard> | undefined} */
  let board;
  let unseated = false;

  const connection = openTable(id, {
    onGone: (refusal) => showProblem(root, explain(refusal)),
    onView(view) {
      if (view.status !== "lobby") {
        if (board) sound("turn");
        redirect(root, `/game/${id}`);
        return;
      }
      nameClasses(view.rules);
      unseated = !view.host && !known(id).guest && known(id).tokens.length > 0;
      if (view.fresh && view.mine.some((player) => !view.seats[player - 1].ready)) {
        void attempt(connection.command("accept"));
      }
      board ??= createBoard(picture, fetchDrawing, {
        rules: view.rules,
        players: view.seats.length,
      });
      void board.then((drawn) => drawn.setState(view.state));
    },
  });

  /** @param {View} view */
  const lobby = (view) => {
    setTitle(root, t("lobby.title"));
    const seated = view.mine.length > 0;
    const open = view.seats.some((seat) => seat.kind === "open");
    // A guest comes for the seat, so that comes first.
    const invited = !seated && !view.host && open;
    const invitation = html`<section class="card stack lobby-invitation">
      <h2>${t("lobby.invite")}</h2>
      ${sharing.invitation(view)}
      ${
        seated
          ? html`<button class="button quiet" @click=${() => showSeatLink(view)}>${t("online.move_seat")}</button>`
          : nothing
      }
    </section>`;
    const rules = html`<section class="card stack lobby-rules">${tableRules(view, differences)} ${picture}</section>`;
    return html`<div class="page stack lobby">
      <h1>${invited ? t("lobby.title_guest") : t("lobby.title")}</h1>
      <p class="muted">${t("lobby.lead")}</p>
      ${isSeatUnstored(id) && seated ? html`<p class="online-notice">${t("online.seat_risk.unstored")}</p>` : nothing}
      ${
        !seated && !view.host && !open
          ? html`<p class="online-notice">
              ${t(view.seats.some((seat) => !seat.ready) ? "online.watching.rematch" : "online.watching.full")}
            </p>`
          : nothing
      }
      ${unseated && !seated ? html`<p class="online-notice" role="alert">${t("lobby.seat_freed")}</p>` : nothing}
      <div role="status">${connection.status === "online" ? nothing : reconnecting(connection)}</div>
      <div class="lobby-columns">
        <div class="stack">
          ${invited ? nothing : invitation}
          <section class="card stack">
            <h2>${t("lobby.seats")}</h2>
            ${seatList(connection, view, bots)} ${sitForm(connection, view)}
            ${
              !seated && open && Object.keys(differences).length
                ? html`<p class="muted small">${t("lobby.see_rules")}</p>`
                : nothing
            }
          </section>
          ${invited ? invitation : nothing}
        </div>
        <div class="stack">
          ${rules}
          <section class="card stack">
            <h2>${t("online.chat")}</h2>
            ${chat(connection, view)}
          </section>
          ${expiry(view.expires, "table")}
        </div>
      </div>
    </div>`;
  };

  const { redraw, stop } = follow(root, connection, (view) => (view.status === "lobby" ? lobby(view) : nothing));
  const sharing = new Sharing(redraw);
  redrawOnLanguage(root, redraw);
  return () => {
    stop();
    connection.close();
    void board?.then((drawn) => drawn.destroy());
  };
}
