/** The games in IndexedDB, laid out as a server's database is. Each query is one transaction. */

import { openDB } from "./idb.js";

/**
 * @typedef {{game: string, version: number, seat: number | null, command: string | null, kind: string, body:
 *   string, snapshot: string, due: number | null}} Change
 */

const NAME = "transmuta";
export const FORMAT = 1;
/** A move is on the disk before it is shown. @type {IDBTransactionOptions} */
const DURABLY = { durability: "strict" };
const BOTH = ["games", "commands"];

/** @param {import("idb").IDBPDatabase} database */
function queriesOf(database) {
  /** @param {Change} change */
  const commandOf = ({ game, version, seat, command, kind, body }) => ({ game, version, seat, command, kind, body });
  /** @param {string} game */
  const logOf = (game, after = 0) => IDBKeyRange.bound([game, after + 1], [game, Infinity]);
  return {
    /** @param {Change[]} changes @param {string} code @param {string} rules @param {number} updated */
    async create(changes, code, rules, updated) {
      const { game: id, version, snapshot, due } = changes[changes.length - 1];
      const writing = database.transaction(BOTH, "readwrite", DURABLY);
      await Promise.all([
        writing.objectStore("games").add({ id, code, rules, version, snapshot, due, updated }),
        ...changes.map((change) => writing.objectStore("commands").add(commandOf(change))),
        writing.done,
      ]);
    },
    /** The log's keys decide between two tabs that write one version.
     * @param {Change[]} changes @param {number} updated */
    async append(changes, updated) {
      const { game, version, snapshot, due } = changes[changes.length - 1];
      const writing = database.transaction(BOTH, "readwrite", DURABLY);
      const write = async () => {
        const row = await writing.objectStore("games").get(game);
        if (!row) throw new DOMException("The game was deleted.", "ConstraintError");
        await Promise.all([
          ...changes.map((change) => writing.objectStore("commands").add(commandOf(change))),
          writing.objectStore("games").put({ ...row, version, snapshot, due, updated }),
        ]);
      };
      await Promise.all([write(), writing.done]);
    },
    /** @param {string} game */
    async delete(game) {
      const writing = database.transaction(BOTH, "readwrite", DURABLY);
      await Promise.all([
        writing.objectStore("games").delete(game),
        writing.objectStore("commands").delete(logOf(game)),
        writing.done,
      ]);
    },
    /** @param {string} game @param {number} after */
    async load(game, after) {
      const reading = database.transaction(BOTH);
      const [row, log] = await Promise.all([
        reading.objectStore("games").get(game),
        reading.objectStore("commands").getAll(logOf(game, after)),
      ]);
      return row && [row.code, row.snapshot, row.rules, log.map(({ version, kind, body }) => [version, kind, body])];
    },
    /** @param {[string, number, string]} signature */
    hasCommand: (...signature) => database.countFromIndex("commands", "signature", signature),
    /** @param {string} code */
    find: (code) => database.getKeyFromIndex("games", "code", code),
    /** @param {string[] | null} ids @param {number} limit */
    async listed(ids, limit) {
      const rows = await (ids ? Promise.all(ids.map((id) => database.get("games", id))) : database.getAll("games"));
      const latest = rows.filter(Boolean).sort((one, other) => other.updated - one.updated);
      return latest.slice(0, limit).map(({ id, updated, snapshot }) => [id, updated, snapshot]);
    },
    /** @param {number} limit */
    soonestDue: async (limit) =>
      (await database.getAllFromIndex("games", "due", null, limit)).map(({ id, due }) => [id, due]),
    /** @param {string} game */
    async clearDue(game) {
      const { store, done } = database.transaction("games", "readwrite");
      await Promise.all([store.get(game).then((row) => row && store.put({ ...row, due: null })), done]);
    },
    /** @param {number} now @param {number} longestGap */
    async countUptime(now, longestGap) {
      const { store, done } = database.transaction("uptime", "readwrite");
      const { seconds, counted } = (await store.get(1)) ?? { seconds: 0, counted: 0 };
      const gap = now - counted;
      const row = { id: 1, seconds: seconds + (gap >= 0 && gap <= longestGap ? gap : 0), counted: now };
      // With storage full the clocks stand still, but the app must start, to export or delete games.
      return Promise.all([store.put(row), done]).then(
        () => row.seconds,
        () => seconds,
      );
    },
  };
}

/** @param {() => void} onLost @param {() => void} onSuperseded */
function open(onLost, onSuperseded) {
  return openDB(NAME, FORMAT, {
    upgrade(database) {
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("code", "code", { unique: true });
      games.createIndex("due", "due");
      const commands = database.createObjectStore("commands", { keyPath: ["game", "version"] });
      commands.createIndex("signature", ["game", "seat", "command"], { unique: true });
      database.createObjectStore("uptime", { keyPath: "id" });
    },
    terminated: onLost,
    // Another tab waits to upgrade or delete the database, until every connection is closed.
    blocking(_, wanted, { target }) {
      /** @type {IDBDatabase} */ (target).close();
      onLost();
      if (wanted) onSuperseded();
    },
  });
}

/**
 * Rejects if the browser refuses storage, or a newer version has written it.
 * @param {() => void} onSuperseded a newer version has taken it over since
 */
export async function openStore(onSuperseded) {
  /** @type {Record<string, (...parts: any[]) => Promise<unknown>> | null} */
  let queries = null;
  const connect = async () => (queries = queriesOf(await open(() => (queries = null), onSuperseded)));
  await connect();
  const channel = new BroadcastChannel(NAME);
  return {
    /** @param {string} query @param {string} parts as JSON
     * @returns {Promise<string>} the result and the name of any failure, as JSON */
    async ask(query, parts) {
      try {
        // Safari drops the connection of a tab that has been in the background.
        if (!queries) await connect();
        return JSON.stringify([await queries?.[query](...JSON.parse(parts)), ""]);
      } catch (/** @type {any} */ error) {
        if (["InvalidStateError", "UnknownError"].includes(error?.name)) queries = null;
        return JSON.stringify([null, error?.name ?? "UnknownError"]);
      }
    },
    /** @param {string} notice */
    tell: (notice) => channel.postMessage(notice),
    /** @param {(notice: string) => void} hear */
    listen: (hear) => (channel.onmessage = ({ data }) => hear(data)),
  };
}
