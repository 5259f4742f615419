/** `#/tutorial` lists the lessons; `#/tutorial/NAME` plays one. */

import { showCourse } from "../learn/course.js";
import { request } from "../shell/api.js";
import { loadStyle } from "../shell/styles.js";
import { loadWords } from "../shell/words.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [name]) {
  const [lessons] = await Promise.all([
    request("/api/ui/lessons"),
    loadWords("lesson"),
    loadStyle("learn/tutorial.css"),
  ]);
  if (!name) return showCourse(root, lessons);
  const { playLesson } = await import("../learn/lesson.js");
  return playLesson(root, name, lessons);
}
