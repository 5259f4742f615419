/** A live game: the table, fed by the app. */

import { noteGamePlayed } from "../../coach/guidance.js";
import { Hints } from "../../coach/hint.js";
import { absenceOf, turnAt } from "../../online/company.js";
import { follow } from "../../online/follow.js";
import { noteResult } from "../../kept/results.js";
import { noteEnded } from "../../online/next-game.js";
import { noteTurn } from "../../online/turns.js";
import { html } from "../../base/html.js";
import { redirect } from "../../base/address.js";
import { redrawOnLanguage, showProblem } from "../../shell/router.js";
import { toast } from "../../base/toast.js";
import { t } from "../../base/words.js";
import { mountTable } from "../../table/table.js";
import { mentionSlowEngine } from "../../table/slow-engine.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { openTable } from "../../transport/connection.js";
import { ChatTab } from "./chat-tab.js";
import { clock } from "./clock.js";
import { ending } from "./ending.js";
import { menu } from "./menu.js";
import { Missed } from "./catch-up.js";
import { Notices } from "./notices.js";
import { loadStyle } from "../../base/styles.js";

/** @import {Table} from "../../table/table.js" */

const TICK_MS = 500;

/**
 * @param {HTMLElement} root
 * @param {string[]} args the game's id
 */
export default async function (root, [id]) {
  if (!id) return showProblem(root, t("shell.not_found"));
  // These two change with the time, so they are drawn apart from the table.
  const [noticeHost, clockHost] = [document.createElement("div"), document.createElement("span")];
  /** @type {[Table, boolean, unknown]} */
  const [table, stalls] = await Promise.all([
    mountTable(root, {
      play: (actions) => connection.play(actions),
      undo: () => connection.undo(),
      summary: () => call("tables/summary", { id }),
      scenes: true,
      introduces: true,
      tools: (view) => hints.button(view),
      aside: (view) => hints.toggle(view),
      notice: () => noticeHost,
      clock: () => clockHost,
      absence: absenceOf,
      tabs: (view) => chat.tabs(view),
      menu: (view, close) => menu(connection.view ?? view, connection, close),
      ending: (view) => ending(view, connection),
    }),
    // A site has one Python for moves and searches alike.
    IN_BROWSER && call("info", {}).then(({ engine }) => engine.state === "plain"),
    loadStyle("online/online.css"),
  ]);
  const hints = new Hints(table, stalls, (player) => connection.command("advised", { player }).catch(() => {}));
  const missed = new Missed(table);
  const connection = openTable(id, {
    onView(view) {
      if (view.status === "lobby") return redirect(root, `/lobby/${id}`);
      noteResult(view, view.state.winner);
      noteTurn(id, turnAt(view, view.state.to_act));
      if (view.status === "playing" && view.seats.some((seat) => seat.bot === "hard")) void mentionSlowEngine("hard");
      if (view.tournament && view.status !== "playing") noteEnded(id, view.tournament, () => table.redrawEnding());
      if (view.state.winner && view.mine.length) noteGamePlayed();
      hints.follow(view);
      missed.show(view);
    },
    onDropped: () => toast(t("table.dropped")),
    onGone(refusal) {
      table.destroy();
      showProblem(root, explain(refusal));
    },
  });
  const chat = new ChatTab(table, connection);
  const notices = new Notices(connection, missed, () => tick());
  const parts = [
    follow(
      noticeHost,
      connection,
      (view) =>
        html`<div role="status">${notices.template(view)}</div>
          ${chat.latest(view)}`,
    ),
    follow(clockHost, connection, clock),
  ];
  const tick = () => {
    missed.noteSeen();
    for (const part of parts) part.redraw();
  };
  const ticking = setInterval(tick, TICK_MS);
  const returned = () => connection.view && missed.comeBack(connection.view);
  document.addEventListener("visibilitychange", returned);
  redrawOnLanguage(root, tick);
  return () => {
    clearInterval(ticking);
    document.removeEventListener("visibilitychange", returned);
    for (const part of parts) part.stop();
    connection.close();
    table.destroy();
  };
}
