/** Hands views to the table, and first shows someone who comes back what they missed. */

import { tellAbsence } from "../../table/story/absence.js";
import { call } from "../../transport/app.js";
import { withStates } from "../../transport/changes.js";
import { keep, known } from "../../kept/seats.js";

/** @import {Table} from "../../table/table.js" */
/** @import {View} from "../../transport/view.js" */

export class Missed {
  #table;
  /** Views wait their turn behind a replay that is being fetched. @type {Promise<unknown> | null} */
  #fetching = null;
  /** A replay is `coming`, and then `playing` until the table has caught up. @type {"coming" | "playing" | null} */
  #replay = null;
  /** The last view, once what led to it has been told. @type {View | undefined} */
  #latest;
  #telling = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get replaying() {
    return this.#replay === "playing" && this.#table.playback.behind;
  }

  skip() {
    this.#table.skip();
    this.noteSeen();
  }

  /** Only what was watched to its end, or put away, counts as seen, so a reload shows the rest again. */
  noteSeen() {
    const view = this.#latest;
    if (!view || document.hidden || this.#telling || this.#replay === "coming" || this.replaying) return;
    this.#replay = null;
    if (known(view.id).shown !== view.length) keep(view.id, { shown: view.length });
  }

  /** @param {View} view */
  show(view) {
    if (view.fresh && isOwedReplay(view)) {
      const since = seenUpTo(view);
      this.#replay = "coming";
      this.#fetching = Promise.resolve(this.#fetching)
        .then(() => this.#play(view, since))
        .finally(() => (this.#replay = "playing"));
    } else if (this.#fetching) this.#fetching = this.#fetching.then(() => this.#table.show(view));
    else void this.#table.show(view);
    this.#look(view, view.fresh);
  }

  /** The tab was hidden, and is in view again. @param {View} view */
  comeBack(view) {
    if (isOwedReplay(view)) this.show({ ...view, fresh: true, undone: false, entries: [] });
    else this.#look(view, true);
  }

  /** The player has this view before their eyes. @param {View} view @param {boolean} returning */
  #look(view, returning) {
    if (document.hidden || !view.mine.length || !(view.online || view.clock)) return;
    this.#latest = view;
    const told = returning && !view.clock?.slow && !this.#telling && tellAbsence(view, seenUpTo(view));
    if (told) {
      this.#telling = true;
      void told.then(() => ((this.#telling = false), this.noteSeen()));
    }
    this.noteSeen();
  }

  /** @param {View} view @param {number} since */
  async #play(view, since) {
    const stretch = await call("tables/missed", { id: view.id, since }).catch(() => null);
    const frames = stretch?.frames.filter(({ n }) => n <= view.length);
    if (!stretch || !frames?.length) return this.#table.show(view);
    await this.#table.show({
      ...view,
      state: stretch.opening,
      guide: null,
      status: "playing",
      log: view.log.filter(({ n }) => n < frames[0].n),
    });
    const marked = frames.map((frame) => ({ ...frame, stand_in: view.log.find(({ n }) => n === frame.n)?.stand_in }));
    return this.#table.show({ ...view, fresh: false, entries: withStates(stretch.opening, marked) });
  }
}

/** @param {View} view */
function isOwedReplay(view) {
  return view.clock?.slow && view.mine.length > 0 && !document.hidden && seenUpTo(view) < view.length;
}

/** On this device, or on any as far as the last turn that the player ended. @param {View} view */
function seenUpTo({ id, log, mine }) {
  const ended = log.findLast(
    ({ player, action, stand_in }) => mine.includes(player ?? 0) && action === "end" && !stand_in,
  );
  return Math.max(known(id).shown ?? 0, ended?.n ?? 0);
}
