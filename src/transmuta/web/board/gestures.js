/** Turns pointer events into taps, pointing, long presses and drags. */

import { targetAt } from "./aim.js";
import { pieceElement } from "./pieces.js";
import { placement, spotOf } from "./plane.js";

/** @import {Handlers, Point, Scene, Target} from "./types.js" */

const LONG_PRESS_MS = 500;
/** How far, in pixels, a pointer may wander and still be still. */
const SLACK = { mouse: 5, touch: 10 };

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Point} start in client pixels
 * @property {number} since the event's time stamp
 * @property {Target} from
 * @property {"still" | "sliding" | "dragging" | "held"} kind
 * @property {number} timer
 * @property {HTMLElement | null} ghost what follows the pointer in a drag
 */

/**
 * @param {HTMLElement} stage
 * @param {Scene} scene
 * @param {Handlers} handlers
 * @param {AbortSignal} signal stops the listening
 */
export function listen(stage, scene, handlers, signal) {
  /** @type {Press | null} */
  let press = null;
  let pointed = "";
  let lastPointer = "mouse";

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const box = stage.getBoundingClientRect();
    const scale = scene.drawing.width / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  /** @param {MouseEvent} event */
  function aim(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-square");
    const without = press?.kind === "dragging" ? press.from.piece : null;
    return targetAt(scene, pointOf(event), lastPointer, { under, without });
  }

  /** @param {Target | null} target */
  function point(target) {
    const key = target ? JSON.stringify(target) : "";
    if (key === pointed) return;
    pointed = key;
    // A finger has no cursor, and changing that restyles every mark.
    stage.classList.toggle("inviting", lastPointer !== "touch" && target !== null && invites(scene, target));
    handlers.onPoint?.(target);
  }

  function release() {
    const ended = press;
    press = null;
    clearTimeout(ended?.timer);
    ended?.ghost?.remove();
    stage.querySelector(".lifted")?.classList.remove("lifted");
    return ended;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    lastPointer = event.pointerType;
    // A second finger means a pinch, not a move.
    if (press) return cancel();
    const from = aim(event);
    if (!from || event.button !== 0 || !event.isPrimary) return;
    const hold = () => {
      if (!press || !handlers.onLongPress) return;
      press.kind = "held";
      handlers.onLongPress(from);
    };
    const timer = lastPointer === "mouse" ? 0 : setTimeout(hold, LONG_PRESS_MS);
    const start = { x: event.clientX, y: event.clientY };
    press = { id: event.pointerId, start, since: event.timeStamp, from, kind: "still", timer, ghost: null };
    stage.setPointerCapture(event.pointerId);
    point(from);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    lastPointer = event.pointerType;
    if (press?.kind === "still") {
      const gone = Math.hypot(event.clientX - press.start.x, event.clientY - press.start.y);
      if (gone < (lastPointer === "mouse" ? SLACK.mouse : SLACK.touch)) return;
      clearTimeout(press.timer);
      press.kind = handlers.onDrop && canDrag(scene, press.from) ? "dragging" : "sliding";
      if (press.kind === "dragging") {
        press.ghost = lift(stage, press.from);
        handlers.onDragStart?.(press.from);
      }
    }
    if (press?.kind === "held") return;
    if (press?.ghost) {
      const size = spotOf(scene, press.from.square)?.size ?? 90;
      press.ghost.style.transform = placement(pointOf(event), size * 1.25);
    }
    if (press || lastPointer !== "touch") point(aim(event));
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.id !== event.pointerId) return;
    // On a busy device the timer can run before the page hears that the finger has already left.
    if (press.kind === "held" && event.timeStamp - press.since < LONG_PRESS_MS) press.kind = "still";
    const to = press.kind === "still" ? press.from : aim(event);
    const { kind, from } = /** @type {Press} */ (release());
    if (lastPointer === "touch") point(null);
    if (kind === "dragging") handlers.onDrop?.(from, to?.square === from.square ? null : to);
    else if (kind !== "held" && to) handlers.onTap?.(to);
  }

  function cancel() {
    const ended = release();
    point(null);
    if (ended?.kind === "dragging") handlers.onDrop?.(ended.from, null);
  }

  /** @param {MouseEvent} event */
  function menu(event) {
    if (!handlers.onLongPress) return;
    event.preventDefault();
    const target = lastPointer === "mouse" && aim(event);
    if (target) handlers.onLongPress(target);
  }

  /** The page scrolls under a finger, unless that finger has something to do on the board.
   * @param {TouchEvent} event */
  function touch(event) {
    if (press && event.cancelable && invites(scene, press.from)) event.preventDefault();
  }

  stage.addEventListener("pointerdown", down, { signal });
  stage.addEventListener("pointermove", move, { signal });
  stage.addEventListener("pointerup", up, { signal });
  stage.addEventListener("pointercancel", cancel, { signal });
  stage.addEventListener("pointerleave", () => press || point(null), { signal });
  stage.addEventListener("contextmenu", menu, { signal });
  stage.addEventListener("touchstart", touch, { signal, passive: false });
  // The click that follows a touch would land on whatever the tap has just opened under it.
  stage.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { signal });
  signal.addEventListener("abort", release);
}

/** @param {Scene} scene @param {Target} target */
function canDrag({ marks }, { piece, square }) {
  return Boolean((piece && marks.selectable?.includes(piece)) || marks.draggable?.includes(square));
}

/** @param {Scene} scene @param {Target} target */
function invites(scene, target) {
  const { selected, goals, targets } = scene.marks;
  const wanted = goals?.includes(target.square) || targets?.includes(target.piece ?? "");
  return Boolean(selected || wanted || canDrag(scene, target));
}

/**
 * A copy of what is dragged, to follow the pointer; the piece itself stays, faintly, where it is.
 * @param {HTMLElement} stage
 * @param {Target} from
 */
function lift(stage, from) {
  const ghost = document.createElement("div");
  const piece = from.piece ? pieceElement(stage, from.piece) : null;
  ghost.className = piece ? "board-piece board-ghost" : "board-effect board-ghost burst";
  if (piece) ghost.append(.../** @type {Element} */ (piece.cloneNode(true)).children);
  piece?.classList.add("lifted");
  return stage.appendChild(ghost);
}
