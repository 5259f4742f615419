/**
 * `#/tournament` makes one. `#/tournament/ID` shows it, `/manage` runs it and `/sheet` prints its
 * links. A personal link ends in `/entrant/SECRET` or `/organiser/SECRET`.
 */

import { Sharing } from "../../online/invitations.js";
import { leadOn } from "../../online/next-game.js";
import { html, nothing, render } from "../../base/html.js";
import { redirect, setTitle } from "../../base/address.js";
import { redrawOnLanguage, showProblem } from "../../shell/router.js";
import { showOnServer } from "../../shell/friends.js";
import { loadStyle } from "../../base/styles.js";
import { t } from "../../base/words.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { Refusal, explain } from "../../base/refusal.js";
import { enterTournament, followTournament, partIn, readTournament } from "../../transport/tournaments.js";
import { showForm } from "./form.js";
import { Organiser } from "./organiser.js";
import { RoundTimer } from "./round-timer.js";
import { sheet } from "./sheet.js";
import { standingsPage } from "./standings.js";

/** @import {TournamentNow} from "../../transport/protocol.js" */

const ATTENDANCE_MS = 3000;
const TICK_MS = 500;

/** @param {HTMLElement} root @param {string[]} args */
export default async function (root, [id, part, secret]) {
  if (IN_BROWSER) return showOnServer(root, t("tournament.title"), "tournaments");
  await Promise.all([loadStyle("screens/tournament/tournament.css"), loadStyle("online/online.css")]);
  if (!id) return showForm(root);
  // Replacing the address takes the secret out of sight, and out of the Back button.
  if (part === "entrant" || part === "organiser") return redirect(root, await enterTournament(id, secret ?? "-"));
  const { organiser: key } = partIn(id);
  if (part && !key) return showProblem(root, t("tournament.organisers_page"), t("tournament.title"));
  const [first, whose] = await Promise.all([
    readTournament(id),
    part && key ? call("tournaments/whose", { id, secret: key }) : null,
  ]);
  let [now, problem, gone] = [first, "", false];
  const sharing = part ? new Sharing(draw) : null;
  const organiser = sharing && key && whose ? new Organiser(id, key, whose, sharing, refresh) : null;
  const countdown = new RoundTimer();

  function draw() {
    if (!root.isConnected || gone) return;
    setTitle(root, now.name || t("tournament.title"));
    const body = !organiser
      ? standingsPage(now, countdown, refresh)
      : part === "sheet"
        ? sheet(now, organiser)
        : organiser.page(now, countdown);
    render(
      html`${problem ? html`<p class="online-notice online-lost" role="alert">${problem}</p>` : nothing}${body}`,
      root,
    );
  }

  /** @param {TournamentNow} read */
  async function show(read) {
    if (read.edition < now.edition) return;
    await Promise.all([countdown.follow(read), read !== now && organiser?.renewLinks()]);
    if (read.edition >= now.edition) [now, problem] = [read, ""];
    draw();
    leadOn(now);
  }

  /** @param {unknown} error */
  function fail(error) {
    problem = explain(error);
    gone = error instanceof Refusal && error.status === 404;
    if (gone) showProblem(root, problem, t("tournament.title"));
    countdown.doubt();
    draw();
  }

  function refresh() {
    return Promise.all([readTournament(id), takeAttendance()])
      .then(([read]) => show(read))
      .catch(fail);
  }

  /** Who is connected changes no edition, so the organiser's page asks. */
  async function takeAttendance() {
    if (part !== "manage" || document.hidden || gone) return;
    await organiser?.takeAttendance();
    draw();
  }

  await Promise.all([countdown.follow(now), takeAttendance()]);
  draw();
  redrawOnLanguage(root, draw);
  const stopFollowing = followTournament(id, show, fail);
  const timers = [
    setInterval(() => countdown.draw(), TICK_MS),
    setInterval(() => takeAttendance().catch(() => {}), ATTENDANCE_MS),
  ];
  return () => {
    stopFollowing();
    timers.forEach(clearInterval);
  };
}
