/** A choice in words, and as a button. */

import { icon } from "../../base/icons.js";
import { percent, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import {
  ability,
  colourName,
  figure,
  orb,
  orbsName,
  ownerOf,
  pieceName,
  pieceOf,
  playerName,
  signed,
} from "../names.js";

/** @import {Choice, View} from "../types.js" */

/** @type {Record<string, import("../../base/icons.js").IconName>} */
const ICONS = {
  pay: "gate",
  offer: "altar",
  altar: "spark",
  challenge: "duel",
  centre: "crown",
  aura: "spark",
  hint: "hint",
  join: "people",
};

/**
 * @param {View} view
 * @param {Choice} choice
 */
function title(view, choice) {
  const params = {
    ...choice,
    colour: choice.colour && colourName(choice.colour),
    orbs: choice.orbs && orbsName(choice.orbs),
    target: choice.target && pieceName(view, choice.target),
  };
  switch (choice.kind) {
    case "pay":
      return t(choice.opens ? "choice.open_gate" : "choice.pay", params);
    case "aura":
      return outcome(view, choice);
    case "hint":
      return t("choice.title.hint");
    case "recruit":
      return t(`term.class.${choice.piece_class}`);
    default:
      return t(`choice.title.${choice.kind}`, params);
  }
}

/**
 * How an aura leaves the duel. It only leads if another piece may still answer it.
 * @param {View} view
 * @param {Choice} choice
 */
function outcome(view, { leader, final, piece }) {
  const stage = final ? "final" : "so_far";
  if (!leader) return t(`choice.${stage}.tie`);
  const fighting = view.state.duel?.sides.some((side) => ownerOf(side.piece) === ownerOf(piece));
  if (!fighting) return t(`choice.${stage}.other`, { player: playerName(view, ownerOf(leader)) });
  return t(`choice.${stage}.${ownerOf(leader) === ownerOf(piece) ? "win" : "lose"}`);
}

/**
 * @param {View} view
 * @param {Choice} choice
 */
function detail(view, choice) {
  const { kind, cost, far, piece, square, duel } = choice;
  if (kind === "aura")
    return choice.points
      ? t("choice.aura", { target: choice.target, points: signed(choice.points) })
      : t("choice.pass");
  if (kind === "hint") return choice.told ?? "";
  if (kind === "recruit") return ability(view.rules, choice.piece_class ?? "");
  if (!piece) return "";
  const steps = far
    ? t("choice.far", { steps: view.state.steps_left, cost })
    : cost
      ? t("choice.steps", { count: cost })
      : t("choice.here");
  const note = duel ? percent(duel.helped.win) : cost && kind !== "walk" && !choice.target ? square : "";
  return [piece, steps, note].filter(Boolean).join(" · ");
}

/**
 * @param {View} view
 * @param {Choice} choice
 */
export function choiceText(view, choice) {
  return [title(view, choice), detail(view, choice)];
}

/**
 * @param {View} view
 * @param {Choice} choice
 */
function picture(view, choice) {
  const target = pieceOf(view.state, choice.target);
  if (choice.kind === "recruit") return figure(choice.piece_class ?? "");
  if (choice.kind === "aura" && target) return figure(target.class);
  const colour = choice.colour ?? (["take", "offer_stored"].includes(choice.kind) ? choice.orbs?.[0] : null);
  return colour ? orb(colour) : icon(ICONS[choice.kind] ?? "walk");
}

/**
 * @param {View} view
 * @param {Choice} choice
 * @param {{choose: (choice: Choice) => unknown, preview?: (choice: Choice | null) => void,
 *   key?: number, primary?: boolean, resumed?: boolean}} how
 */
export function choiceButton(view, choice, { choose, preview, key, primary, resumed }) {
  const [name, more] = choiceText(view, choice);
  const enter = () => preview?.(choice);
  const leave = () => preview?.(null);
  return html`<button
    class="choice ${primary ? "primary" : ""} ${choice.far ? "far" : ""}"
    data-kind=${choice.kind}
    data-actions=${choice.actions.join("; ")}
    aria-keyshortcuts=${key && key < 10 ? key : nothing}
    @click=${() => choose(choice)}
    @pointerenter=${enter}
    @focus=${enter}
    @pointerleave=${leave}
    @blur=${leave}
  >
    <span class="choice-picture">${resumed ? icon("flag") : picture(view, choice)}</span>
    <span class="choice-text"
      ><b>${resumed ? t("choice.resume", { choice: name }) : name}</b> <small>${more}</small></span
    >
    ${key && key < 10 ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}
