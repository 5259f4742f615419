/** `#/tutorial` lists the lessons; `#/tutorial/NAME` plays one. */

import { showCourse } from "./course.js";
import { call } from "../../transport/app.js";
import { loadStyle } from "../../base/styles.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [name]) {
  const [lessons] = await Promise.all([call("lessons", {}), loadStyle("screens/tutorial/tutorial.css")]);
  if (!name) return showCourse(root, lessons);
  const { playLesson } = await import("./lesson.js");
  return playLesson(root, name, lessons);
}
