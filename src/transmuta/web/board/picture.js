/**
 * The board's picture, in two parts. The gates change as they are paid, so they are elements of the page. The
 * stone is an image: as elements, its thousand paths would be styled and laid out again whenever a dialog opened.
 */

/** @import {Scene} from "./types.js" */
/** @typedef {[selector: string, attribute: string, value: string][]} Look */

/** A spring's own orb is left as a faint sign of its colour. @type {Look} */
const IN_PLAY = [["[data-source]", "opacity", "0.25"]];

/** The marble goes ashen, and the gold in the stone runs red. @type {Look} */
const LETHAL = [
  [".stone-heart", "stop-color", "#b3161c"],
  [".stone-rim", "stop-color", "#2b060a"],
  [".seams", "stroke", "#ff6a3d"],
  [".marble-white", "fill", "#a9a3a3"],
  [".marble-grey", "fill", "#878185"],
  [".fillet", "stroke", "#ff5a3c"],
  [".fillet-bed", "stroke", "#7a0d12"],
];

const GATES = ".gate-foot, [data-gate]";

/** @param {string} picture */
const parsed = (picture) => new DOMParser().parseFromString(picture, "image/svg+xml");

/** With the emblems that they use. @param {string} picture @param {string} id unique to this board */
export function gateElements(picture, id) {
  const whole = parsed(picture.replaceAll("BOARD", id));
  const emblems = whole.createElementNS(whole.documentElement.namespaceURI, "defs");
  emblems.append(...whole.querySelectorAll(`defs > g[id^="${id}-emblems"]`));
  return [emblems, ...whole.querySelectorAll(GATES)];
}

/** @param {HTMLImageElement} image @param {Scene} scene */
export function drawStone(image, { drawing, state }) {
  const look = !state ? "empty" : state.lethal ? "lethal" : "in-play";
  if (image.dataset.look === look) return;
  image.dataset.look = look;
  const stone = parsed(drawing.picture);
  for (const gate of stone.querySelectorAll(GATES)) gate.remove();
  for (const [selector, attribute, value] of [...(state ? IN_PLAY : []), ...(state?.lethal ? LETHAL : [])])
    for (const element of stone.querySelectorAll(selector)) element.setAttribute(attribute, value);
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(stone))}`;
}
