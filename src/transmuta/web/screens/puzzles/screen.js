/**
 * `#/puzzles` is the day's puzzle, `#/puzzles/ID` any one, and `#/puzzles/all` their list.
 * `#/puzzles/retry/PACKED` is a mistake from a review, and `#/puzzles/principle/ID` the strategy guide's position.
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
  if (first === "principle") return tryPrinciple(root, packed);
  const known = await call("puzzles", {});
  const puzzles = known.filter(({ upheld }) => upheld);
  if (first === "all") return showList(root, puzzles);
  // Midnight may come while it is open.
  const day = today();
  const puzzle = first ? known.find(({ id }) => id === first) : dailyOf(puzzles, day);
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
    beside: "next",
    moral: () => t("puzzle.theme_was", { theme: t(`puzzle.theme.${puzzle.theme}`) }),
    back: "#/puzzles/all",
    title: () => `${t(daily ? "puzzle.daily" : "puzzle.one")} · ${t(`puzzle.grade.${puzzle.grade}`)}`,
    idea: () => t("puzzle.setting", { rules: rulesName(puzzle.rules) }),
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

/** @param {HTMLElement} root @param {string} id */
async function tryPrinciple(root, id) {
  const principle = (await call("principles", {})).find((each) => each.id === id);
  if (!principle) return showProblem(root, t("shell.not_found"));
  return Exercise.mount(root, {
    ...principle,
    beside: "other",
    back: "#/strategy",
    title: () => t(`strategy.${id}.title`),
    idea: () => t("puzzle.setting", { rules: rulesName(principle.rules) }),
    onward: () => html`<a class="button primary" href="#/strategy">${t("strategy.back")}</a>`,
  });
}

/** The app checks the rules, the position and the answer. @param {string} packed */
async function mistakeIn(packed) {
  const {
    rules,
    position,
    idle,
    answer,
    other = [],
    back: place,
  } = (await new Response(await unpack(packed)).json().catch(() => null)) ?? {};
  if (!Array.isArray(answer)) throw new Refusal(422, { message: t("shell.bad_link") });
  const back = String(place).startsWith("/replay/") ? `#${place}` : "#/";
  const onward = () => html`<a class="button primary" href=${back}>${t("puzzle.back_to_review")}</a>`;
  return {
    rules,
    position,
    idle,
    answer,
    other,
    beside: /** @type {const} */ ("played"),
    back,
    onward,
    title: () => t("coach.retry"),
    idea: () => t("puzzle.better_than_played"),
  };
}
