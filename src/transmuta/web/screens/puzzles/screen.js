/**
 * `#/puzzles` is the day's puzzle, `#/puzzles/ID` any one, and `#/puzzles/all` their list.
 * `#/puzzles/retry/PACKED` is a mistake from a review.
 */

import { ask } from "../../base/dialog.js";
import { html } from "../../base/html.js";
import { unpack } from "../../base/packing.js";
import { redrawOnLanguage, showProblem } from "../../shell/router.js";
import { setTitle } from "../../base/address.js";
import { loadStyle } from "../../base/styles.js";
import { rulesName, t } from "../../base/words.js";
import { Refusal } from "../../base/refusal.js";
import { call } from "../../transport/app.js";
import { Exercise } from "./exercise.js";
import { showList } from "./list.js";
import { dailyOf, noteRevealed, noteSolved, revealedOn, solvedIds, solvedOn, streak, today } from "./progress.js";

/** @param {HTMLElement} root @param {string[]} args */
export default async function (root, [first, packed = ""]) {
  await Promise.all([loadStyle("screens/puzzles/puzzles.css"), loadStyle("coach/coach.css")]);
  const entitle = () => setTitle(root, t(first === "retry" ? "coach.retry" : "puzzle.title"));
  entitle();
  if (first !== "all") redrawOnLanguage(root, entitle);
  if (first === "retry") return Exercise.mount(root, await mistakeIn(packed));
  const puzzles = await call("puzzles", {});
  if (first === "all") return showList(root, puzzles);
  // Midnight may come while it is open.
  const day = today();
  const puzzle = first ? puzzles.find(({ id }) => id === first) : dailyOf(puzzles, day);
  if (!puzzle) return showProblem(root, t("shell.not_found"));
  const daily = puzzle === dailyOf(puzzles, day);
  const next = () => {
    const solved = solvedIds();
    const left = puzzles.filter((each) => each !== puzzle && !solved.has(each.id));
    return (
      left.find(({ theme, grade }) => !daily && theme === puzzle.theme && grade === puzzle.grade) ??
      left.find(({ grade }) => grade === puzzle.grade)
    )?.id;
  };
  return Exercise.mount(root, {
    ...puzzle,
    runnerUp: puzzle.runner_up,
    back: "#/puzzles/all",
    title: () => `${t(daily ? "puzzle.daily" : "puzzle.one")} · ${t(`puzzle.grade.${puzzle.grade}`)}`,
    idea: () => t("puzzle.setting", { theme: t(`puzzle.theme.${puzzle.theme}`), rules: rulesName(puzzle.rules) }),
    onSolved: () => noteSolved(puzzle.id, day, daily),
    mayReveal: async () =>
      !daily ||
      solvedOn(day) ||
      revealedOn(puzzle.id, day) ||
      ask({ title: t("puzzle.reveal"), text: t("puzzle.reveal_forfeits"), yes: t("puzzle.reveal"), danger: true }),
    onRevealed: () => noteRevealed(puzzle.id, day),
    praise: () => (daily && solvedOn(day) ? t("puzzle.streak", { count: streak() }) : ""),
    onward: () => html`<a class="button primary" href="#/puzzles/${next() ?? "all"}">${t("puzzle.next")}</a>`,
  });
}

/** The app checks the rules, the position and the answer. @param {string} packed */
async function mistakeIn(packed) {
  const {
    rules,
    position,
    answer,
    back: place,
  } = (await new Response(await unpack(packed)).json().catch(() => null)) ?? {};
  if (!Array.isArray(answer)) throw new Refusal(422, { message: t("shell.bad_link") });
  const back = String(place).startsWith("/replay/") ? `#${place}` : "#/";
  const onward = () => html`<a class="button primary" href=${back}>${t("puzzle.back_to_review")}</a>`;
  return {
    rules,
    position,
    answer,
    back,
    onward,
    title: () => t("coach.retry"),
    idea: () => t("puzzle.better_than_played"),
  };
}
