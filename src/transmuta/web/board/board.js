/**
 * The board. It knows no rules: it draws the state and the marks that it is handed, animates
 * events, and reports what the player points at.
 */

import { reducedMotion } from "../kept/settings.js";
import { loadStyle } from "../base/styles.js";
import { onLanguage, t } from "../base/words.js";
import { html, render, svg } from "../base/html.js";
import { neighbour } from "./aim.js";
import { arrange } from "./crowd.js";
import { describe } from "./descriptions.js";
import { animate } from "./effects.js";
import { listen } from "./gestures.js";
import { floorMarks, raisedMarks } from "./marks.js";
import { drawStone, gateElements } from "./picture.js";
import { drawPieces, markPieces, pieceElement } from "./pieces.js";
import { drawGates, springs } from "./places.js";
import { spotOf } from "./plane.js";
import { Animations } from "./animations.js";

/** @import {Drawing, Handlers, Marks, Piece, Scene, Target} from "./types.js" */

/** The most that one batch of events may take, in milliseconds. */
const LONGEST_RUN = 2200;
let boards = 0;

/**
 * @param {Element} host gives the board its width, and its height if it has one
 * @param {Scene["drawingOf"]} drawingOf
 * @param {{rules: any, players?: number, state?: Scene["state"], names?: Record<number, string>} & Handlers} options
 */
export async function createBoard(host, drawingOf, { rules, players = 3, state = null, names = {}, ...handlers }) {
  const [drawing] = await Promise.all([drawingOf(rules, players), loadStyle("board/board.css")]);
  const scene = { rules, players, drawing, drawingOf, names, state, pieces: [], spots: new Map(), marks: {} };
  return new Board(host, scene, handlers);
}

export class Board {
  element = Object.assign(document.createElement("div"), { className: "board" });
  #id = `board${++boards}`;
  #scene;
  #stage;
  /** One for good, since an image shows its old picture until a new one has loaded. */
  #stone = Object.assign(new Image(), { className: "board-stone", alt: "" });
  #stop = new AbortController();
  #speed = 1;
  #requests = 0;
  /** @type {Animations | null} */
  #animations = null;
  /** @type {{piece: string | null, square: string | undefined} | null} */
  #drop = null;

  /** @param {Element} host @param {Scene} scene @param {Handlers} handlers */
  constructor(host, scene, handlers) {
    this.#scene = scene;
    this.element.setAttribute("role", "group");
    this.#stage = this.element.appendChild(document.createElement("div"));
    this.#stage.className = "board-stage";
    this.#build();
    host.append(this.element);
    const { onDrop } = handlers;
    /** @type {Handlers["onDrop"]} */
    const noteDrop = (from, to) => {
      this.#drop = { piece: from.piece, square: to?.square };
      onDrop?.(from, to);
    };
    if (Object.values(handlers).some(Boolean)) {
      listen(this.#stage, scene, { ...handlers, onDrop: onDrop && noteDrop }, this.#stop.signal);
    }
    this.#stop.signal.addEventListener(
      "abort",
      onLanguage(() => this.#draw()),
    );
  }

  /**
   * Draws `state` at once, and plays `events` over it. Settles when they end or are cut short.
   * @param {Scene["state"]} state null for an empty board
   * @param {any[]} [events]
   */
  async setState(state, events = []) {
    const scene = this.#scene;
    if (state === scene.state && !events.length) return;
    this.#animations?.cut();
    const spots = new Map(scene.spots);
    /** @type {Map<string, HTMLElement>} */
    const before = new Map();
    for (const id of spots.keys()) before.set(id, /** @type {HTMLElement} */ (pieceElement(this.#stage, id)));
    scene.state = state;
    this.#draw();
    if (state && state.players !== scene.players) return this.setRules(scene.rules, state.players);
    const drop = this.#drop;
    this.#drop = null;
    if (!events.length || !this.#speed || reducedMotion() || document.hidden) return;

    const arrived = scene.pieces.find(({ id, square }) => id === drop?.piece && square === drop.square);
    const animations = (this.#animations = new Animations(this.#layer("effects")));
    animate({ animations, scene, stage: this.#stage, spots, before, events, dropped: arrived?.id ?? null });
    this.element.toggleAttribute("data-animating", true);
    await animations.run(this.#speed, LONGEST_RUN);
    if (this.#animations === animations) this.element.removeAttribute("data-animating");
  }

  /** Replaces all the marks.
   * @param {Marks} marks */
  setMarks(marks) {
    this.#scene.marks = marks;
    this.#mark();
  }

  /** @param {any} rules @param {number} [players] */
  async setRules(rules, players = this.#scene.players) {
    const turn = ++this.#requests;
    const drawing = await this.#scene.drawingOf(rules, players);
    if (turn !== this.#requests) return;
    this.#animations?.cut();
    Object.assign(this.#scene, { rules, players, drawing });
    this.#build();
  }

  /** @param {number} speed 1 is normal; 0 turns animation off */
  setSpeed(speed) {
    this.#speed = speed;
    if (!speed) this.#animations?.cut();
  }

  /** @param {Record<number, string>} names */
  setNames(names) {
    this.#scene.names = names;
    if (!this.element.hasAttribute("data-animating")) this.#draw();
  }

  /** @param {Target | string} subject a target, or a square's or piece's name */
  describe(subject) {
    return describe(this.#scene, subject);
  }

  /** @param {string} from @param {string} direction @param {string[]} [among] */
  neighbour(from, direction, among) {
    return neighbour(this.#scene, from, direction, among);
  }

  /** The centre and width of a square or piece, in client pixels.
   * @param {string} name */
  locate(name) {
    const box = this.#stage.getBoundingClientRect();
    const scale = box.width / this.#scene.drawing.width;
    const { x, y, size } = spotOf(this.#scene, name) ?? this.#scene.drawing.squares.W;
    return { x: box.left + x * scale, y: box.top + y * scale, size: size * scale };
  }

  destroy() {
    this.#animations?.cut();
    this.#stop.abort();
    this.element.remove();
  }

  /** @param {string} name */
  #layer(name) {
    return /** @type {HTMLElement} */ (this.#stage.querySelector(`.board-${name}`));
  }

  /** The stone is a layer of its own, so that a mark or a move never repaints the marble. */
  #build() {
    const { width, height, squares, picture } = this.#scene.drawing;
    const box = `0 0 ${width} ${height}`;
    this.element.style.setProperty("--board-ratio", String(width / height));
    const hits = Object.entries(squares).map(
      ([name, { outline }]) => svg`<path data-square=${name} d=${outline}></path>`,
    );
    const layers = document.createElement("div");
    render(
      html`<svg class="board-floor" viewBox=${box} aria-hidden="true"></svg>
        <svg class="board-gates" viewBox=${box}></svg>
        <div class="board-pieces"></div>
        <svg class="board-top" viewBox=${box}>
          <g class="board-springs"></g>
          <g class="board-raised" aria-hidden="true"></g>
          <g class="board-hits">${hits}</g>
        </svg>
        <div class="board-effects" aria-hidden="true"></div>`,
      layers,
    );
    delete this.#stone.dataset.look;
    this.#stage.replaceChildren(this.#stone, ...layers.children);
    this.#layer("gates").append(...gateElements(picture, this.#id));
    this.#draw();
  }

  #draw() {
    const scene = this.#scene;
    const all = /** @type {Piece[]} */ (scene.state?.pieces ?? []);
    scene.pieces = all.filter(({ square }) => square in scene.drawing.squares);
    scene.spots = arrange(scene.drawing, scene.pieces);
    this.element.setAttribute("aria-label", t(scene.state?.lethal ? "board.title_lethal" : "board.title"));
    drawStone(this.#stone, scene);
    drawPieces(this.#layer("pieces"), scene);
    drawGates(this.#layer("gates"), scene);
    render(springs(scene), this.#layer("springs"));
    this.#mark();
  }

  #mark() {
    render(floorMarks(this.#scene, this.#id), this.#layer("floor"));
    render(raisedMarks(this.#scene), this.#layer("raised"));
    markPieces(this.#layer("pieces"), this.#scene);
  }
}
