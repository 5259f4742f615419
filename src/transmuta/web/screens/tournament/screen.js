/**
 * `#/tournament` makes one. `#/tournament/ID` shows it, `/manage` runs it and `/sheet` prints its
 * links. A personal link ends in `/entrant/SECRET` or `/organiser/SECRET`.
 */

import { Sharing } from "../../online/invitations.js";
import { html, nothing, render } from "../../base/html.js";
import { redirect, setTitle } from "../../base/address.js";
import { redrawOnLanguage, showProblem } from "../../shell/router.js";
import { showOnServer } from "../../shell/friends.js";
import { loadStyle } from "../../base/styles.js";
import { t } from "../../base/words.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { Refusal, explain } from "../../base/refusal.js";
import { enterTournament, partIn, readTournament } from "../../transport/tournaments.js";
import { showForm } from "./form.js";
import { Organiser } from "./organiser.js";
import { sheet } from "./sheet.js";
import { standingsPage } from "./standings.js";

const EVERY_MS = 3000;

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
  let [now, problem, timer] = [first, "", 0];
  const sharing = part ? new Sharing(draw) : null;
  const organiser = sharing && key && whose ? new Organiser(id, key, whose, sharing, refresh) : null;

  function draw() {
    if (!root.isConnected) return;
    setTitle(root, now.name || t("tournament.title"));
    const body = !organiser
      ? standingsPage(now, refresh)
      : part === "sheet"
        ? sheet(now, organiser)
        : organiser.page(now);
    render(
      html`${problem ? html`<p class="online-notice online-lost" role="alert">${problem}</p>` : nothing}${body}`,
      root,
    );
  }

  async function refresh() {
    try {
      const read = document.hidden ? now : await readTournament(id);
      if (read !== now) await organiser?.renewLinks();
      [now, problem] = [read, ""];
    } catch (error) {
      if (error instanceof Refusal && error.status === 404)
        return showProblem(root, explain(error), t("tournament.title"));
      problem = explain(error);
    }
    draw();
    clearTimeout(timer);
    if (root.isConnected && part !== "sheet") timer = setTimeout(refresh, EVERY_MS);
  }

  draw();
  timer = setTimeout(refresh, EVERY_MS);
  redrawOnLanguage(root, draw);
  return () => clearTimeout(timer);
}
