/** A choice in words, and as a button. */

import { icon } from "../../base/icons.js";
import { percent, t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { pathTo } from "../choices.js";
import {
  ability,
  colourName,
  figure,
  orb,
  orbsName,
  ownerOf,
  pieceLabel,
  pieceName,
  playerName,
  portrait,
  seenBy,
  signed,
} from "../names.js";
import { whereTo } from "../places.js";
import { emblemUrl } from "../../board/art.js";
import { settings } from "../../kept/settings.js";

/** @import {Choice, View} from "../types.js" */

/** @type {Record<string, import("../../base/icons.js").IconName>} */
const ICONS = {
  pay: "gate",
  offer: "altar",
  altar: "spark",
  transmute: "spark",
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
    target: choice.target && pieceLabel(view, choice.target),
  };
  switch (choice.kind) {
    case "pay":
      return t(choice.opens ? "choice.open_gate" : "choice.pay", params);
    case "walk": {
      const path = view.guide && pathTo(view.guide, choice.piece, choice.square);
      return t("choice.title.walk", { where: whereTo(view, path || [choice.square]) });
    }
    case "aura":
      return outcome(view, choice);
    case "hint":
      return t("choice.title.hint");
    case "transmute":
      return t("choice.title.transmute", { result: t(`term.class.${choice.piece_class}`) });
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
  const [one, other] = view.state.duel?.sides ?? [];
  const ahead = one.total === other.total ? null : (one.total > other.total ? one : other).piece;
  const stage = final ? "final" : leader === ahead ? "still" : "so_far";
  if (!leader) return t(`choice.${stage}.tie`);
  const fighting = [one, other].some((side) => ownerOf(side.piece) === ownerOf(piece));
  if (!fighting) return t(`choice.${stage}.other`, { player: playerName(view, ownerOf(leader)) });
  return t(`choice.${stage}.${ownerOf(leader) === ownerOf(piece) ? "win" : "lose"}`);
}

/**
 * @param {View} view
 * @param {Choice} choice
 */
function detail(view, choice) {
  const { kind, cost, far, piece, square, duel } = choice;
  if (kind === "aura") {
    const { points, target } = choice;
    if (!points || !target) return t("choice.pass");
    const own = ownerOf(target) === ownerOf(piece);
    const name = own ? pieceName(seenBy(view, ownerOf(piece)), target) : pieceLabel(view, target);
    return t("choice.aura", { target: name, points: signed(points) });
  }
  if (kind === "hint") return choice.told ?? "";
  if (kind === "recruit") return ability(view.rules, choice.piece_class ?? "");
  if (!piece) return "";
  const steps = far
    ? t("choice.far", { steps: view.state.steps_left, cost })
    : cost
      ? t("choice.steps", { count: cost })
      : t("choice.here");
  // Its title names a rival's piece, which may be called the same.
  const who = kind === "challenge" ? t("choice.with", { piece: pieceLabel(view, piece) }) : pieceLabel(view, piece);
  // The odds come first, since a narrow button cuts its line short.
  if (duel) return [t("choice.odds", { chance: percent(duel.helped.win) }), steps, who].join(" · ");
  return [who, steps, settings.codes && cost && kind !== "walk" && square].filter(Boolean).join(" · ");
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
function picture(view, choice, resumed = false) {
  if (choice.kind === "recruit") return figure(choice.piece_class ?? "");
  if (choice.kind === "aura" && choice.target) return portrait(view, choice.target);
  if (choice.kind === "challenge" && choice.target) {
    const rival = ownerOf(choice.target);
    const emblem = html`<img class="emblem" src=${emblemUrl(rival)} alt=${playerName(view, rival)} />`;
    return html`${portrait(view, choice.target)}<span class="choice-sign">${emblem}</span>`;
  }
  const colour = choice.colour ?? (["take", "offer_stored"].includes(choice.kind) ? choice.orbs?.[0] : null);
  const sign = resumed ? icon("flag") : colour ? orb(colour) : icon(ICONS[choice.kind] ?? "walk");
  return choice.square ? html`${portrait(view, choice.piece)}<span class="choice-sign">${sign}</span>` : sign;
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
    <span class="choice-picture">${picture(view, choice, resumed)}</span>
    <span class="choice-text"
      ><b>${resumed ? t("choice.resume", { choice: name }) : name}</b> <small>${more}</small></span
    >
    ${key && key < 10 ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}
