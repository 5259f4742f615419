/** The list of lessons, and which of them this browser has finished. */

import { asset } from "../../base/assets.js";
import { icon } from "../../base/icons.js";
import { setTitle } from "../../base/address.js";
import { keptLessons } from "../../kept/keys.js";
import { t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";

/** @import {ListedLesson as Listed} from "../../transport/protocol.js" */

/** @param {string} name */
export function noteFinished(name) {
  keptLessons.write({ done: [...new Set([...keptLessons.read().done, name])] });
}

/**
 * @param {HTMLElement} root
 * @param {Listed[]} lessons
 */
export function showCourse(root, lessons) {
  const { done } = keptLessons.read();
  const next = lessons.find(({ name }) => !done.includes(name));
  const onward = next && t("lesson.resume", { lesson: t(`lesson.title.${next.name}`) });
  /** @param {Listed} lesson */
  const card = ({ name, art }) =>
    html`<li>
      <a class="card course-lesson ${name === next?.name ? "next" : ""}" href="#/tutorial/${name}">
        <img src=${asset(`art/${art}.svg`)} alt="" width="48" height="48" />
        <span>
          <b>${t(`lesson.title.${name}`)}</b>
          <small class="muted">${t(`lesson.about.${name}`)}</small>
        </span>
        ${
          done.includes(name)
            ? html`<span class="course-done" role="img" aria-label=${t("lesson.finished")}>${icon("check")}</span>`
            : nothing
        }
      </a>
    </li>`;
  setTitle(root, t("lesson.heading"));
  render(
    html`<div class="page stack course">
      <h1>${t("lesson.heading")}</h1>
      <p>${t("lesson.intro")}</p>
      <div class="row">
        ${
          next
            ? html`<a class="button primary" href="#/tutorial/${next.name}"
                >${icon("play")}${done.length ? onward : t("lesson.start")}</a
              >`
            : nothing
        }
        <a class="button ${next ? "" : "primary"}" href="#/">${t("lesson.play")}</a>
      </div>
      <h2>${t("lesson.basics")}</h2>
      <ol>
        ${lessons.filter(({ basic }) => basic).map(card)}
      </ol>
      <h2>${t("lesson.further")}</h2>
      <ol>
        ${lessons.filter(({ basic }) => !basic).map(card)}
      </ol>
      <p><a class="button quiet" href="#/rules">${icon("book")}${t("lesson.rules")}</a></p>
    </div>`,
    root,
  );
}
