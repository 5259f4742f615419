/** Everything that the page keeps in a browser: its key, its type, its version, and how two copies merge. */

import { byName, fields, flag, list, number, oneOf, optional, row, text, unchecked } from "./shapes.js";
import { Kept, KeptEach } from "./store.js";
import { changedGames, mergedResults } from "./outcomes.js";
import { mergedVariants } from "./variants.js";

export const MOST_TOKENS = 16;

/** @template T @param {T[]} here @param {T[]} there */
const union = (here, there) => [...new Set([...here, ...there])];

/**
 * A form's parts only make sense together, so an import fills it in only if it is untouched.
 * @template {object} T @param {string} name @param {(value: any) => T} shape
 */
function form(name, shape) {
  const usual = JSON.stringify(shape(null));
  return new Kept(name, shape, { version: 1, merge: (here, there) => (JSON.stringify(here) === usual ? there : here) });
}

const preferences = {
  language: text(),
  sound: flag(true),
  autoEnd: flag(true),
  pace: oneOf("follow", "fast", "skip"),
  codes: flag(),
  guidance: flag(true),
};

/** `changed` has the time at which each was chosen. The later choice wins, and any choice beats the usual value. */
export const keptSettings = new Kept("settings", fields({ ...preferences, changed: byName(number()) }), {
  version: 1,
  merge(here, there) {
    const merged = { ...here, changed: { ...here.changed } };
    for (const name of /** @type {(keyof typeof preferences)[]} */ (Object.keys(preferences))) {
      const when = (/** @type {typeof here} */ copy) =>
        copy.changed[name] ?? Number(copy[name] !== preferences[name](undefined));
      if (when(there) <= when(here)) continue;
      Object.assign(merged, { [name]: there[name] });
      merged.changed[name] = when(there);
    }
    return merged;
  },
});

/** The password of the club whose server this is. */
export const keptClub = new Kept("club", fields({ password: text() }), { version: 1, secret: true, merge: null });

/** The name that this browser's user last gave at a table. */
export const keptGuest = new Kept("guest", fields({ name: text() }), {
  version: 1,
  secret: true,
  merge: (here, there) => (here.name ? here : there),
});

/**
 * A table's seats. A `guest` came by an invitation, so the machine's own seats are not reclaimed.
 * This device has `shown` so many of its actions, has `read` the chat to that line, and has `muted` these players.
 * An import made it a second copy of a game at the time `copied`. It is `guided` if it has the gold button.
 */
export const keptTables = new KeptEach(
  "table",
  fields({
    tokens: list(text()),
    guest: flag(),
    seen: number(),
    shown: optional(number()),
    copied: optional(number()),
    guided: optional(flag()),
    read: number(),
    muted: list(number()),
  }),
  {
    version: 1,
    secret: true,
    byGame: true,
    merge: (here, there) => ({
      ...(here.seen ? here : { ...there, copied: here.copied }),
      tokens: union(here.tokens, there.tokens).slice(0, MOST_TOKENS),
      seen: Math.max(here.seen, there.seen),
      muted: union(here.muted, there.muted),
    }),
  },
);

/** A move, and lines of chat, that the server has not answered yet, by table. */
export const keptUnsent = new KeptEach("unsent", fields({ message: unchecked, said: list(unchecked) }), {
  version: 2,
  upgrades: { 1: (message) => ({ message }) },
  merge: null,
});

/** On the site, the last list of games stands in while the engine loads. */
export const keptList = new Kept("listed", fields({ games: list(unchecked) }), {
  version: 2,
  upgrades: { 1: (games) => ({ games }) },
  merge: null,
});

const goals = byName(fields({ square: text(), target: optional(text()) }));

/** Where each piece was sent beyond its roll, now and at `earlier` lengths of the game. The latest game is first. */
export const keptGoals = new Kept(
  "goals",
  fields({ games: list(fields({ game: text(), goals, earlier: list(fields({ length: number(), goals })) })) }),
  {
    version: 2,
    upgrades: { 1: (latest) => ({ games: [latest, ...list(unchecked)(latest.others)] }) },
    merge(here, there, arrivals) {
      const changed = changedGames(arrivals);
      const theirs = there.games.map((each) => ({ ...each, game: arrivals[each.game]?.id }));
      const games = [
        ...here.games.filter(({ game }) => !changed.has(game)),
        ...theirs.filter(({ game }) => changed.has(game)),
      ];
      return { games };
    },
  },
);

/**
 * The record against the bots. An `outcome` is a preset, a bot, and "won", "lost" or, for a win with advice,
 * "guided". A result outlasts its `game`, whose id may differ between browsers, so it has `marks`: the game's
 * `ending`, or else a random one.
 */
export const keptResults = new Kept(
  "results",
  fields({ results: list(fields({ game: text(), outcome: text(), marks: list(text()) })) }),
  {
    version: 2,
    upgrades: {
      1: ({ games }) => ({
        results: Object.entries(games ?? {}).map(([game, outcome]) => ({
          game,
          outcome,
          marks: [`${game} ${outcome}`],
        })),
      }),
    },
    merge: (here, there, arrivals) => ({ results: mergedResults(here.results, there.results, arrivals) }),
  },
);

/** The form for a new game. A holder is "human", "open", or a bot's name. A `variant` is one of the workshop's. */
export const keptNewGame = form(
  "new-game",
  fields({
    preset: text("original"),
    variant: text(),
    board: text(),
    players: number(2),
    holders: row(text("human"), text("easy"), text("easy")),
    names: row(text(), text(), text()),
    clock: number(),
    hints: flag(),
  }),
);

/** The form for a new tournament, until it is made. */
export const keptNewTournament = form(
  "new-tournament",
  fields({
    form: fields({
      name: text(),
      text: text(),
      rules: text("ascent"),
      format: oneOf("round_robin", "swiss"),
      players: number(2),
      rounds: number(),
      clock: number(),
      minutes: number(),
      lesson: number(),
      hold: flag(),
      separator: optional(oneOf("", "\t", ",", ";", "|")),
      columns: optional(list(number())),
      edits: byName(fields({ name: optional(text()), ticked: optional(flag()) })),
      confirmed: flag(),
    }),
  }),
);

/** This browser's part in a tournament: the `organiser`'s secret, and one entrant's `token` and `name`. */
export const keptTournaments = new KeptEach(
  "tournament",
  fields({
    title: optional(text()),
    organiser: optional(text()),
    token: optional(text()),
    name: optional(text()),
    over: optional(flag()),
  }),
  {
    version: 1,
    secret: true,
    merge: (here, there) => ({
      ...(here.token ? here : there),
      title: here.title ?? there.title,
      organiser: here.organiser ?? there.organiser,
      over: here.over || there.over,
    }),
  },
);

export const keptLessons = new Kept("lessons", fields({ done: list(text()) }), {
  version: 1,
  merge: (here, there) => ({ done: union(here.done, there.done) }),
});

/** The terms that the table has explained to a newcomer. */
export const keptIntroduced = new Kept("introduced", fields({ terms: list(text()) }), {
  version: 1,
  merge: (here, there) => ({ terms: union(here.terms, there.terms) }),
});

/** The puzzles `solved`, the `days` whose puzzle was, and the last day on which each answer was `revealed`. */
export const keptPuzzles = new Kept(
  "puzzles",
  fields({ solved: byName(flag(true)), days: byName(flag(true)), revealed: byName(number()) }),
  {
    version: 1,
    merge(here, there) {
      const later = Object.entries(there.revealed).filter(([id, day]) => day > (here.revealed[id] ?? -1));
      return {
        solved: { ...here.solved, ...there.solved },
        days: { ...here.days, ...there.days },
        revealed: { ...here.revealed, ...Object.fromEntries(later) },
      };
    },
  },
);

/** A designer's variants. Each change to one adds a random mark to its `edits`. */
export const keptWorkshop = new Kept(
  "workshop",
  fields({
    chosen: text("original"),
    variants: list(fields({ id: text(), name: text(), base: text(), rules: byName(unchecked), edits: list(text()) })),
  }),
  {
    version: 1,
    merge: (here, there) => ({
      chosen: (here.variants.length || !there.variants.length ? here : there).chosen,
      variants: mergedVariants(here.variants, there.variants),
    }),
  },
);

const side = optional(fields({ name: text(), rules: byName(unchecked) }));

/** The comparisons that this browser started, the latest first. Version 1 had one id, and not what it compared. */
export const keptComparisons = new Kept(
  "comparison",
  fields({
    runs: list(fields({ id: text(), started: number(), a: side, b: side, players: number(3), games: number(2000) })),
  }),
  {
    version: 2,
    upgrades: { 1: (id) => ({ runs: typeof id === "string" ? [{ id }] : [] }) },
    merge(here, there) {
      const runs = [...here.runs, ...there.runs.filter(({ id }) => !here.runs.some((own) => own.id === id))];
      return { runs: runs.sort((one, other) => other.started - one.started) };
    },
  },
);
