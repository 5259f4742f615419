/** What a live game adds to the table's menu. */

import { canCover, voters } from "../../online/company.js";
import { expiry } from "../../online/expiry.js";
import { canAskToNotify } from "../../online/turns.js";
import { attempt } from "../../base/attempt.js";
import { ask } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { showPosition } from "../../shell/share.js";
import { t } from "../../base/words.js";
import { checkbox } from "../../table/sheets/menu.js";
import { playerName } from "../../table/names.js";
import { IN_BROWSER } from "../../transport/app.js";
import { saveRecord } from "../../transport/tables.js";

/** @import {IconName} from "../../base/icons.js" */
/** @import {Connection} from "../../transport/connection.js" */
/** @import {View} from "../../transport/view.js" */

const sharing = () => import("../../online/invitations.js");

/**
 * @param {View} view
 * @param {Connection} connection
 * @param {() => void} close
 */
export function menu(view, connection, close) {
  const going = view.status === "playing";
  const playing = going ? view.mine.filter((player) => !view.state.seats[player - 1].out) : [];
  const agreed = voters(view).some((seat) => !view.mine.includes(seat.player));
  const canStop = going && !view.tournament && (playing.length > 0 || (view.mine.length > 0 && !agreed));
  /** @type {(key: string, player: number) => string} */
  const whose = (key, player) => (view.mine.length > 1 ? `${t(key)} (${playerName(view, player)})` : t(key));
  /** @type {(picture: IconName, label: string, act: () => unknown) => unknown} */
  const button = (picture, label, act) =>
    html`<button class="button" @click=${() => (close(), attempt(Promise.resolve(act())))}>
      ${icon(picture)}${label}
    </button>`;
  /** @type {(picture: IconName, label: string, path: string) => unknown} */
  const link = (picture, label, path) => html`<a class="button" href="#${path}">${icon(picture)}${label}</a>`;
  /** @param {number} player */
  const resign = async (player) => {
    const question = {
      title: whose("table.resign", player),
      text: t("table.resign_text"),
      yes: t("table.resign"),
      danger: true,
    };
    if (await ask(question)) await connection.resign(player);
  };
  const stop = async () => {
    const question = agreed
      ? { title: t("online.stop_propose"), text: t("online.stop_propose_help"), yes: t("online.stop_propose_yes") }
      : { title: t("online.stop_now"), text: t("online.stop_now_help"), yes: t("online.stop_now_yes"), danger: true };
    if (await ask(question)) await connection.command("stop", { agree: true });
  };
  return html`${playing.map((player) =>
      checkbox(whose("table.always_help", player), view.seats[player - 1].always_help, (on) =>
        attempt(connection.setAlwaysHelp(player, on)),
      ),
    )}
    <div class="menu-buttons">
      ${view.tournament ? link("trophy", t("ending.standings"), `/tournament/${view.tournament}`) : nothing}
      ${
        view.clock?.slow
          ? playing.map((player) =>
              button("check", whose("online.advance.title", player), async () =>
                (await import("./advance-choices.js")).openAdvanceChoices(connection, player),
              ),
            )
          : nothing
      }
      ${link("book", t("shell.link.rules"), `/rules/game/${view.id}`)}
      ${button("download", t("table.download"), () => saveRecord(view.id))}
      ${button("log", t("shell.copy_position"), () => showPosition(view))}
      ${link("print", t("table.print"), `/print/game/${view.id}`)} ${link("info", t("online.dice"), `/dice/${view.id}`)}
      ${
        IN_BROWSER
          ? nothing
          : button("people", t("online.invite_watchers"), async () => (await sharing()).showInvitation(view))
      }
      ${
        IN_BROWSER || !view.mine.length
          ? nothing
          : button("share", t("online.move_seat"), async () => (await sharing()).showSeatLink(view))
      }
      ${
        view.online && playing.length && canAskToNotify()
          ? button("bell", t("online.notify"), () => Notification.requestPermission())
          : nothing
      }
      ${view.seats
        .filter((seat) => canCover(view, seat))
        .map(({ player }) =>
          button("play", `${t("online.cover")} (${playerName(view, player)})`, () =>
            connection.command("cover", { target: player }),
          ),
        )}
      ${
        canStop && !view.seats.some((seat) => seat.wants_stop)
          ? button("pause", t(agreed ? "online.stop_propose" : "online.stop_now"), stop)
          : nothing
      }
      ${playing.map((player) => button("flag", whose("table.resign", player), () => resign(player)))}
      ${
        IN_BROWSER || !view.mine.length
          ? nothing
          : button("trash", t("online.erase"), async () => (await import("../../online/erasing.js")).eraseMe(view))
      }
    </div>
    ${expiry(view.expires, "table")}`;
}
