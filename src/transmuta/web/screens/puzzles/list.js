/** All the puzzles, by theme and grade. */

import { html, render } from "../../base/html.js";
import { icon } from "../../base/icons.js";
import { t } from "../../base/words.js";
import { solvedIds, solvedOn, streak } from "./progress.js";

/** @import {Puzzle} from "../../transport/protocol.js" */

const THEMES = ["race", "transmutation", "steal", "aura", "lethal", "duel"];
const GRADES = ["easy", "medium", "hard"];

/** @param {HTMLElement} root @param {Puzzle[]} puzzles */
export function showList(root, puzzles) {
  const solved = solvedIds();
  /** @param {string} theme @param {string} grade */
  const set = (theme, grade) => {
    const some = puzzles.filter((puzzle) => puzzle.theme === theme && puzzle.grade === grade);
    const left = some.filter(({ id }) => !solved.has(id));
    if (!some.length) return [];
    return html`<a class="button" href="#/puzzles/${(left[0] ?? some[0]).id}"
      >${t(`puzzle.grade.${grade}`)}
      <small class="muted">${left.length ? `${some.length - left.length}/${some.length}` : icon("check")}</small></a
    >`;
  };
  render(
    html`<div class="page stack">
      <h1>${t("puzzle.title")}</h1>
      <p class="muted">${t("puzzle.about")}</p>
      <div class="row">
        <a class="button primary" href="#/puzzles">${icon(solvedOn() ? "check" : "puzzle")}${t("puzzle.daily")}</a>
        <span>${t("puzzle.streak", { count: streak() })}</span>
      </div>
      <div class="puzzle-themes">
        ${THEMES.map(
          (theme) =>
            html`<section class="card stack">
              <h2>${t(`puzzle.theme.${theme}`)}</h2>
              <p class="muted">${t(`puzzle.idea.${theme}`)}</p>
              <div class="row">${GRADES.map((grade) => set(theme, grade))}</div>
            </section>`,
        )}
      </div>
    </div>`,
    root,
  );
}
