/** How each of the engine's events looks. */

import { figureUrl, orbUrl } from "./art.js";
import { pieceElement } from "./pieces.js";
import { basinOf, gateElement } from "./places.js";
import { distance, placement, toward, wayThrough } from "./plane.js";

/** @import {Animations} from "./animations.js" */
/** @import {Point, Scene, Spot} from "./types.js" */

/**
 * @typedef {object} Show
 * @property {Animations} animations
 * @property {Scene} scene as it is after the events
 * @property {HTMLElement} stage
 * @property {Map<string, Spot>} spots where each piece is at this point of the run
 * @property {Map<string, HTMLElement>} before each piece's element before the events
 * @property {string | null} dropped a piece that was dragged to where it now stands
 * @property {any[]} events
 */

const STEP_MS = 60;

/** @param {Show} show */
export function animate(show) {
  const { scene, spots, before, animations } = show;
  for (const [id, element] of before) {
    // A piece that the events remove stays in view until they do.
    if (!scene.spots.has(id)) animations.prop(element).removeAttribute("data-piece");
  }
  for (const [id, spot] of scene.spots) {
    const old = spots.get(id);
    const walks = show.events.some((event) => event.type === "moved" && event.piece === id);
    if (walks) continue;
    if (old && (distance(old, spot) > 1 || old.size !== spot.size)) {
      const frames = [old, spot].map((at) => ({ transform: placement(at, at.size) }));
      animations.play(elementOf(show, id), frames, 180);
    }
    spots.set(id, spot);
  }
  for (const event of show.events) {
    const spot = spots.get(event.piece) ?? scene.drawing.squares.W;
    const pause = EFFECTS[event.type]?.(show, event, spot) ?? 0;
    animations.clock += pause;
  }
}

/** @param {Show} show @param {string} id */
const elementOf = ({ stage, before }, id) => pieceElement(stage, id) ?? before.get(id);

/** @param {Show} show @param {string} id @param {string} selector */
const partOf = (show, id, selector) => elementOf(show, id)?.querySelector(selector);

/** @param {Spot} spot @returns {Point} */
const handsOf = ({ x, y, size }) => ({ x: x - size * 0.38, y: y + size * 0.32 });

/** @param {Show} show @param {string} id @param {Point} target */
function lunge(show, id, target) {
  const from = show.spots.get(id);
  if (!from) return;
  const to = toward(from, target, Math.min(60, distance(from, target) * 0.45));
  const frames = [from, to, from].map((at) => ({ transform: placement(at, from.size) }));
  show.animations.play(elementOf(show, id), frames, 260);
}

/** @param {Show} show @param {any} event @param {Spot} from */
function walk(show, event, from) {
  const { scene, animations, events } = show;
  const walks = events.filter((other) => other.type === "moved" && other.piece === event.piece);
  const way = wayThrough(scene, event.path);
  const end = { ...way[way.length - 1], size: from.size };
  const to = (walks.at(-1) === event && scene.spots.get(event.piece)) || end;
  show.spots.set(event.piece, to);
  if (show.dropped === event.piece) return 0;
  const points = [from, ...way.slice(1, -1), to];
  const lengths = points.map((point, index) => distance(point, points[index - 1] ?? point));
  const total = lengths.reduce((sum, length) => sum + length) || 1;
  let gone = 0;
  const frames = points.map((point, index) => {
    gone += lengths[index];
    const size = point === from ? from.size : point === to ? to.size : scene.drawing.squares.E0.size * 1.08;
    return { transform: placement(point, size), offset: Math.min(1, gone / total), zIndex: 3000 };
  });
  const duration = Math.min(620, 110 + STEP_MS * (event.path.length - 1));
  animations.play(elementOf(show, event.piece), frames, duration, { fill: walks[0] === event ? "both" : "forwards" });
  return duration;
}

/** @param {Show} show @param {any} event @param {Spot} spot */
function deposit(show, event, spot) {
  const { piece, colour, into } = event;
  const { animations, scene, stage } = show;
  const [player, number] = [Number(piece[0]), Number(into.slice(4))];
  const gate = scene.drawing.gates.find((found) => found.player === player && found.gate === number);
  const to = gate ?? spot;
  animations.toss(orbUrl(colour), handsOf(spot), to);
  animations.clock += 220;
  animations.burst({ ...to, size: 60 }, colour, 260);
  if (!gate) return 0;
  // The panes that this and the later deposits pay are the last that are lit.
  const kind = number === 1 ? colour : "any";
  const later = show.events
    .slice(show.events.indexOf(event))
    .filter((other) => other.into === into && other.piece[0] === piece[0] && (number === 2 || other.colour === colour));
  const lit = gateElement(stage, gate)?.querySelectorAll(`.paid[data-pane^="${kind}-"]`) ?? [];
  animations.reveal(lit[lit.length - later.length]);
  return 0;
}

/**
 * Each adds its animations to the run, and gives the milliseconds until the next may start.
 * @type {Record<string, (show: Show, event: any, spot: Spot) => number>}
 */
const EFFECTS = {
  moved: walk,
  deposited: deposit,
  took(show, { piece, colour, square }, spot) {
    show.animations.toss(orbUrl(colour), show.scene.drawing.squares[square], handsOf(spot), "backwards");
    show.animations.clock += 230;
    show.animations.reveal(partOf(show, piece, `.piece-orbs [href="${orbUrl(colour)}"]`));
    show.animations.reveal(show.stage.querySelector(`[data-spring="${square}"]`));
    return 0;
  },
  harvested({ animations, scene }, { colour, square }, spot) {
    animations.toss(orbUrl(colour), scene.drawing.squares[square], spot, "backwards");
    return 260;
  },
  spring_refilled({ animations, scene }, { square, colour }) {
    animations.burst(basinOf(scene, square), colour, 300, 2.6);
    return 0;
  },
  gate_opened({ animations, scene, stage }, event) {
    const gate = scene.drawing.gates.find((found) => found.player === event.player && found.gate === event.gate);
    const frames = [
      { transform: "none", opacity: 1 },
      { transform: "scale(1.15, 1.3)", opacity: 1, offset: 0.3 },
      { transform: "scale(1.25, 0)", opacity: 1 },
    ];
    animations.play(gateElement(stage, event)?.querySelector(".gate-door"), frames, 520, { fill: "backwards" });
    if (gate) animations.burst({ ...gate, size: 110 }, "gold", 600, 3);
    return 420;
  },
  turned_lethal({ animations, scene }) {
    animations.burst(scene.drawing.squares.W, "blood", 900, 14);
    return 500;
  },
  transmuted(show, { piece, old_class: oldClass, payment }, spot) {
    const { animations } = show;
    for (const [index, colour] of [...payment].entries()) {
      const angle = (index / payment.length) * 2 * Math.PI;
      animations.toss(orbUrl(colour), { x: spot.x + Math.cos(angle) * 95, y: spot.y + Math.sin(angle) * 95 }, spot);
    }
    animations.clock += 260;
    const figure = partOf(show, piece, ".piece-figure");
    if (!figure) return 0;
    // The old figure rides with the piece until now, since the piece may walk to the altar first.
    const husk = animations.double(figure);
    husk.setAttribute("href", figureUrl(oldClass));
    animations.play(husk, [{ opacity: 1 }, { transform: "scale(2)", opacity: 0 }], 300, { fill: "both" });
    const grow = [
      { transform: "scale(0.3)", opacity: 0 },
      { transform: "scale(1.7)", opacity: 1 },
      { transform: "none" },
    ];
    animations.play(figure, grow, 480, { fill: "backwards" });
    animations.burst(spot, "gold", 480, 2.8);
    return 400;
  },
  duel_started(show, { challenger, defender }) {
    const target = show.spots.get(defender);
    if (!target) return 0;
    lunge(show, challenger, target);
    show.animations.clock += 130;
    show.animations.burst(target, "blood", 300);
    return 130;
  },
  duel_rolled({ animations }, { dice }, spot) {
    animations.float(spot, String(dice[0] + dice[1]), "marble");
    return 260;
  },
  aura_given({ animations, spots }, { target, points }, spot) {
    animations.burst(spot, "aura", 420, 3);
    animations.float(spots.get(target) ?? spot, points > 0 ? `+${points}` : `−${-points}`, "aura");
    return 300;
  },
  duel_ended(show, { challenger, defender, winner }) {
    for (const [id, rival] of [
      [challenger, defender],
      [defender, challenger],
    ]) {
      const target = show.spots.get(rival);
      if (target && winner !== rival) lunge(show, id, target);
    }
    return 200;
  },
  orb_stolen({ animations, spots }, { loser, colour }, spot) {
    animations.toss(orbUrl(colour), handsOf(spots.get(loser) ?? spot), handsOf(spot));
    return 260;
  },
  orb_returned({ animations, scene }, { colour, square }, spot) {
    animations.toss(orbUrl(colour), handsOf(spot), basinOf(scene, square));
    return 160;
  },
  orb_destroyed({ animations }, { colour }, spot) {
    const frames = [40, 110].map((size, index) => ({ transform: placement(handsOf(spot), size), opacity: 1 - index }));
    animations.play(animations.picture(orbUrl(colour)), frames, 320);
    return 160;
  },
  downed(show, { piece }) {
    const fall = [{ transform: "none", opacity: 1, offset: 0 }];
    show.animations.play(partOf(show, piece, ".piece-figure"), fall, 300, { fill: "backwards", easing: "ease-in" });
    show.animations.reveal(partOf(show, piece, ".piece-badge"));
    return 260;
  },
  stood_up(show, { piece }) {
    show.animations.play(partOf(show, piece, ".piece-figure"), [{ transform: "rotate(-75deg)", offset: 0 }], 260);
    return 0;
  },
  sacrificed({ animations }, _, spot) {
    for (const [index, colour] of [..."CMY"].entries()) {
      animations.toss(orbUrl(colour), spot, { x: spot.x + (index - 1) * 60, y: spot.y - 70 });
    }
    return 280;
  },
  removed(show, { piece }, spot) {
    const gone = { transform: `${placement(spot, spot.size * 0.3)} rotate(-90deg)`, opacity: 0 };
    show.animations.play(show.before.get(piece), [gone], 420, { fill: "forwards" });
    show.animations.burst(spot, "blood", 480, 2.6);
    return 360;
  },
  came_back: appear,
  recruited: appear,
  won({ animations, scene }) {
    animations.burst(scene.drawing.squares.W, "gold", 800, 12);
    return 400;
  },
};

/** @param {Show} show @param {{piece: string}} event @param {Spot} spot */
function appear(show, { piece }, spot) {
  show.animations.reveal(elementOf(show, piece));
  show.animations.burst(spot, "gold");
  return 240;
}
