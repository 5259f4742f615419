/**
 * The second tap of a double tap would act on whatever the first has just put there. So for a
 * moment after each tap, a small unseen shield lies where it fell. A key that is held would do
 * the same, so it presses a control only once.
 */

const SHIELD_MS = 400;
const RADIUS = { mouse: 8, touch: 24 };
/** A control with `data-repeats` may be tapped as fast as one likes. */
const ACTS = "button, a, .board, .scene";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield", hidden: true });
let timer = 0;
let untilStill = false;

export function guardAgainstDoubleTaps() {
  let radius = RADIUS.mouse;
  /** @param {MouseEvent} event */
  const raise = ({ target, clientX, clientY }) => {
    if (!(target instanceof Element) || target.closest("[data-repeats]")) return;
    if (!target.closest(ACTS) && !(target instanceof HTMLDialogElement)) return;
    shield.style.cssText = `left: ${clientX - radius}px; top: ${clientY - radius}px; padding: ${radius}px`;
    shield.hidden = false;
    keepShieldOnTop();
    lowerLater();
  };
  addEventListener(
    "pointerup",
    (event) => {
      radius = event.pointerType === "mouse" ? RADIUS.mouse : RADIUS.touch;
      // The board acts as the finger lifts, and no click follows.
      if (event.target instanceof Element && event.target.closest(".board")) raise(event);
    },
    true,
  );
  addEventListener("click", (event) => event.detail && raise(event), true);
  // The focus stays where the first tap left it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  shield.addEventListener("pointerdown", () => untilStill && lowerLater());
  addEventListener("keydown", ignoreHeldKey, true);
}

/** The shield of the tap just made stays for as long as more taps fall on it. */
export function shieldUntilStill() {
  untilStill = !shield.hidden;
}

function lowerLater() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    shield.hidden = true;
    untilStill = false;
  }, SHIELD_MS);
}

/** @param {KeyboardEvent} event */
function ignoreHeldKey(event) {
  const { repeat, key, target } = event;
  if (!repeat || (key !== "Enter" && key !== " ") || !(target instanceof Element)) return;
  if (!target.closest("button, a, [role=application]") || target.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Nothing outside a modal dialog can be hit, so this is called as each opens or closes. */
export function keepShieldOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== top) top.append(shield);
}
