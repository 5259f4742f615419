/**
 * The table: shows any source of views (a live game, a lesson, a replay) and hands gestures back
 * as commands. It knows no rules: every choice comes from the view's guide.
 */

import { createBoard } from "../board/board.js";
import { openDialog } from "../base/dialog.js";
import { settings } from "../kept/settings.js";
import { sound } from "../base/sounds.js";
import { loadStyle } from "../base/styles.js";
import { shieldUntilStill } from "../base/taps.js";
import { nameClasses, onLanguage } from "../base/words.js";
import { render } from "../base/html.js";
import { Danger } from "./danger.js";
import { statusOf } from "./dock/dock.js";
import { headlineEvent, playEffects } from "./story/effects.js";
import { openEnding } from "./sheets/ending.js";
import { Inspector } from "./sheets/inspector.js";
import { Keyboard } from "./keyboard.js";
import { WIDE, layout } from "./layout.js";
import { Log } from "./story/log.js";
import { marksOf } from "./marks.js";
import { playerName } from "./names.js";
import { narrate } from "./story/narration.js";
import { Playback, SPEEDS, eventsOf } from "./playback.js";
import { Presses } from "./presses.js";
import { Introductions } from "./story/introductions.js";
import { Scenes } from "./story/scenes.js";
import { Speaker } from "./story/speaker.js";
import { Turn } from "./turn.js";
import { fetchDrawing } from "../transport/drawings.js";

/** @import {Beat} from "./playback.js" */
/** @import {Choice, GameEvent, Lateness, Options, Target, View} from "./types.js" */

const LINGER_MS = 2200;
const BEFORE_ENDING_MS = 600;

/**
 * @param {HTMLElement} root
 * @param {Options} options
 */
export async function mountTable(root, options) {
  await loadTableStyles();
  return new Table(root, options);
}

export function loadTableStyles() {
  const own = ["layout", "seats", "dock/dock", "sheets/sheets", "story/scenes"].map((name) => `table/${name}.css`);
  return Promise.all([...own, "board/board.css"].map(loadStyle));
}

export class Table {
  /** What is drawn: the newest view, with the state that the playback has reached. */
  view = /** @type {View} */ (/** @type {unknown} */ (null));
  board = /** @type {Awaited<ReturnType<typeof createBoard>>} */ (/** @type {unknown} */ (null));
  boardHost = Object.assign(document.createElement("div"), { className: "board-host" });
  log = new Log();
  playback = new Playback(
    (beat, animate) => this.#showBeat(beat, animate),
    () => this.#rest(),
  );
  scenes = new Scenes(this);
  inspector = new Inspector(this);
  keyboard = new Keyboard(this);
  danger = new Danger(this);
  presses = new Presses(this);
  introductions = new Introductions();
  turn = new Turn(this, undefined);
  /** @type {Choice | null} */
  preview = null;
  /** @type {Record<string, any> | null} */
  guestMarks = null;
  /** @type {GameEvent | null} */
  duelResult = null;
  headline = "";
  /**
   * The adviser's next step, which has the gold button. There is no `choice` while it thinks.
   * @type {{choice: Choice | null, reason: string, marks: Record<string, any> | null, late?: Lateness} | null}
   */
  hinted = null;
  /** @type {string | null} */
  tab = null;
  /** 0 while no sheet is open. */
  sheetHeight = 0;
  redrawEnding = () => {};

  #speaker = new Speaker();
  speaker = this.#speaker.element;
  /** Views are shown in order, though the first must wait for the board. */
  #shown = Promise.resolve();
  #stopListening = onLanguage(() => this.reword());
  #room = new ResizeObserver(([{ contentRect }]) => this.#fitBoard(contentRect));
  #usualRoom = { width: 0, height: 0 };
  #closeSheet = () => {};
  #lingerTimer = 0;
  #endingTimer = 0;
  #previewFrame = 0;
  /** The player has yet to be told that it is up to them. @type {{aloud: boolean} | null} */
  #prompt = null;
  #toTheEnd = false;
  #destroyed = false;
  #setting = "";
  #names = "";

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    WIDE.addEventListener("change", this.refresh);
  }

  /** The player's choices, once all that led to them has played out. */
  get guide() {
    return (this.options.play && !this.playback.playing && this.view.guide) || null;
  }

  /** Something is playing out, so a tap or a key does nothing but hurry it. */
  get playing() {
    return this.playback.playing || (this.scenes.showing && !(this.guide && this.view.state.phase === "aura"));
  }

  get introduction() {
    return this.options.introduces && this.guide ? this.introductions.due(this.view, this.guide) : null;
  }

  get finished() {
    return !this.playback.behind && (this.view.state.winner !== null || this.view.status === "stopped");
  }

  /**
   * @param {View} view
   * @param {{jump?: boolean}} [how] `jump` draws it at once, and replaces the log
   * @returns {Promise<void>} settled once the view is taken in
   */
  show(view, { jump = false } = {}) {
    const anew = jump || Boolean(view.fresh || view.undone) || !this.board;
    const setting = anew ? JSON.stringify([view.rules, view.state.players]) : this.#setting;
    if (this.board && setting === this.#setting) this.#take(view, anew);
    else this.#shown = this.#shown.then(() => this.#setUp(view, setting));
    return this.#shown;
  }

  /** @param {Record<string, any> | null} marks `squares`, `pieces`, `paths`, or the board's own */
  mark(marks) {
    this.guestMarks = marks;
    this.draw();
  }

  refresh = () => this.draw();

  /** @param {string | null} name */
  openTab(name) {
    this.tab = name;
    this.inspector.close();
  }

  destroy() {
    this.#destroyed = true;
    this.#stopListening();
    this.#room.disconnect();
    WIDE.removeEventListener("change", this.refresh);
    this.#closeSheet();
    this.playback.stop();
    this.scenes.close();
    this.turn.stopTimer();
    clearTimeout(this.#lingerTimer);
    clearTimeout(this.#endingTimer);
    this.board?.destroy();
  }

  draw() {
    cancelAnimationFrame(this.#previewFrame);
    this.#previewFrame = 0;
    if (this.#destroyed || !this.board) return;
    if (this.root.isConnected) document.body.classList.toggle("at-table", true);
    const focused = this.root.contains(document.activeElement);
    this.turn.settle();
    render(layout(this), this.root);
    this.board.setMarks(marksOf(this));
    this.redrawEnding();
    // A button that went away must not take the keyboard's place with it.
    if (focused && !this.root.contains(document.activeElement)) this.#focusBoard();
  }

  /** @param {string} text for screen readers */
  announce(text) {
    this.#speaker.say(text);
  }

  /** @param {boolean} [toTheEnd] also skips whatever is still to come */
  skip(toTheEnd = false) {
    this.#toTheEnd ||= toTheEnd;
    this.scenes.close();
    this.playback.skip();
  }

  /** Skips for a tap or a key. A finger that goes on drumming must not act on what comes next. */
  hurry() {
    this.skip();
    shieldUntilStill();
    this.draw();
  }

  /** @param {() => unknown} act what a press on the board means, unless it was made to hurry */
  #pressed(act) {
    if (this.playing || this.presses.early) this.hurry();
    else act();
  }

  /** @param {Target | null} target */
  point(target) {
    const piece = this.turn.selected;
    const selects = target?.piece && this.guide?.routes[target.piece] && target.piece !== piece;
    this.inspector.point(target?.pointer === "touch" ? null : target);
    this.showPreview((target && piece && !selects && this.turn.meaning(piece, target)) || null);
  }

  /** @param {Choice | null} choice its path is drawn on the board */
  showPreview(choice) {
    this.preview = choice;
    // Not at once: focus events can fire in the middle of a redraw, and a tap redraws anyway.
    this.#previewFrame ||= requestAnimationFrame(this.refresh);
  }

  /**
   * A dialog that leaves the board in view, and closes when the game moves on.
   * @param {string} title
   * @param {(close: () => void) => unknown} body
   */
  openSheet(title, body) {
    this.#closeSheet();
    this.#linger(null);
    this.inspector.close();
    const sheet = openDialog(title, ({ close }) => body(close), "sheet");
    this.#closeSheet = sheet.close;
    this.sheetHeight = sheet.element.offsetHeight;
    this.turn.hold();
    void sheet.closed.then(() => {
      if (document.activeElement === document.body) this.#focusBoard();
      if (this.#closeSheet !== sheet.close) return;
      this.sheetHeight = 0;
      this.showPreview(null);
    });
  }

  /**
   * @param {View} view
   * @param {string} setting
   */
  async #setUp(view, setting) {
    const { rules, state } = view;
    const first = !this.board;
    if (!this.#destroyed) nameClasses(rules);
    if (first) {
      this.turn = new Turn(this, view.id);
      this.board = await createBoard(this.boardHost, fetchDrawing, {
        rules,
        players: state.players,
        state,
        onTap: (target) => this.#pressed(() => this.turn.tap(target)),
        onPoint: (target) => this.point(target),
        onLongPress: (target) => this.inspector.pin(target),
        onDragStart: ({ piece }) => piece && this.turn.select(piece),
        onDrop: ({ piece }, to) => this.#pressed(() => piece && to && this.turn.send(piece, to)),
      });
    } else if (setting !== this.#setting) {
      await this.board.setRules(rules, state.players);
    }
    if (this.#destroyed) return this.board.destroy();
    this.#setting = setting;
    this.#take(view, true);
    if (first && this.boardHost.parentElement) this.#room.observe(this.boardHost.parentElement);
    if (first && this.options.play && !document.activeElement?.closest("button, a, input")) this.#focusBoard();
  }

  /**
   * @param {View} view
   * @param {boolean} anew
   */
  #take(view, anew) {
    if (this.#destroyed) return;
    if (anew) {
      this.playback.stop();
      this.log.clear();
      if (!view.undone) this.turn.restart();
      this.view = view;
      this.#nameSeats();
      this.turn.goals.rewind(view.length ?? Infinity);
      const events = (view.log ?? view.entries ?? []).flatMap(eventsOf);
      this.#showBeat({ state: view.state, events, own: true }, false, true);
      return this.#awaitEnding();
    }
    this.turn.hear(view.entries ?? []);
    const resting = !this.playback.behind && !view.entries?.length;
    this.view = resting ? view : { ...view, state: this.view.state };
    this.#nameSeats();
    this.playback.add(view);
    if (this.#toTheEnd) this.playback.skip();
    this.draw();
    this.#awaitEnding();
  }

  /**
   * @param {Beat} beat
   * @param {boolean} animate
   * @param {boolean} [old] its events were told before
   * @returns {number} the time that its scene takes
   */
  #showBeat({ state, events, own }, animate, old = false) {
    this.view = { ...this.view, state };
    this.preview = null;
    this.#closeSheet();
    this.board.setSpeed(own ? 1 : Math.min(SPEEDS[settings.pace], SPEEDS.fast));
    void this.board.setState(state, animate ? events : []);
    const told = this.log.add(events, this.view);
    if (!animate) this.scenes.close();
    const staged = animate ? this.scenes.take(events) : 0;
    this.#linger(old ? null : events);
    this.draw();
    if (animate) playEffects(this.root, events);
    const justRolled = this.guide && events.at(-1)?.type === "rolled";
    for (const text of old ? told.slice(justRolled ? -1 : told.length) : told) this.announce(text);
    this.#prompt = { aloud: !old && !own };
    if (!this.playback.playing) this.#tellWhoActs();
    return staged;
  }

  #rest() {
    if (this.#prompt) {
      this.draw();
      this.#tellWhoActs();
    }
    this.#awaitEnding();
  }

  #tellWhoActs() {
    if (this.guide || this.finished) this.announce(statusOf(this).join(". "));
    const opening = this.guide && (this.view.state.phase !== "act" || this.turn.untouched);
    if (opening && this.#prompt?.aloud && this.view.online) sound("turn");
    this.#prompt = null;
  }

  /**
   * Keeps a duel's result, or big news, over the board for a moment.
   * @param {GameEvent[] | null} events null clears them
   */
  #linger(events) {
    const result = events?.findLast(({ type }) => type === "duel_ended");
    const news = events && headlineEvent(events);
    if (events?.some(({ type }) => type === "duel_started")) this.duelResult = null;
    if (events && !result && !news) return;
    this.duelResult = result ?? null;
    this.headline = (news && narrate(news, this.view)) ?? "";
    clearTimeout(this.#lingerTimer);
    if (!events) return;
    this.#lingerTimer = setTimeout(() => {
      this.#linger(null);
      this.draw();
    }, LINGER_MS);
  }

  #awaitEnding() {
    if (!this.finished || !this.playback.resting || !this.options.ending || this.#endingTimer) return;
    this.#endingTimer = setTimeout(() => openEnding(this), BEFORE_ENDING_MS);
  }

  #nameSeats() {
    const names = Object.fromEntries(this.view.seats.map(({ player }) => [player, playerName(this.view, player)]));
    if (JSON.stringify(names) === this.#names) return;
    this.#names = JSON.stringify(names);
    this.board.setNames(names);
    // A name that was erased or changed must not stay in what has been told.
    this.log.reword(this.view);
    this.speaker.replaceChildren();
  }

  /** After a change of language, or of how things are named. */
  reword() {
    if (!this.board) return;
    this.#names = "";
    this.#nameSeats();
    this.draw();
  }

  /**
   * With a size in pixels, the board is not laid out again each time that its room is measured. It doesn't grow for
   * the moment that a sheet is open, since every new size has it painted anew.
   * @param {DOMRectReadOnly} room
   */
  #fitBoard({ width, height }) {
    if (!width) return;
    if (!this.sheetHeight) this.#usualRoom = { width, height };
    const most = width === this.#usualRoom.width ? this.#usualRoom.height : height;
    Object.assign(this.boardHost.style, { width: `${width}px`, height: `${Math.min(height, most)}px` });
  }

  #focusBoard() {
    /** @type {HTMLElement | null} */ (this.root.querySelector(".table-board"))?.focus({
      preventScroll: true,
    });
  }
}
