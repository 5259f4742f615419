/** Reads and writes what `keys.js` declares. The page works, with the usual values, where storage is refused. */

const PREFIX = "transmuta.";

/** @typedef {import("../transport/protocol.js").Imported["arrivals"]} Arrivals where an import put its games */

/**
 * @template T
 * @typedef {object} Declaration
 * @property {number} version stored as `format`. A value that has none is of version 1
 * @property {Record<number, (older: any) => unknown>} [upgrades] from each earlier version to the next
 * @property {((here: T, there: T, arrivals: Arrivals) => T) | null} merge with null, it is never exported
 * @property {boolean} [byGame] its ids are those of games, which an import may change
 * @property {boolean} [secret] if storage is refused it rides in the tab's history, which a reload keeps
 */

/** @type {Record<string, unknown>} */
const unstored = { ...history.state?.vault };

function ride() {
  if (Object.keys(unstored).length || history.state?.vault) history.replaceState({ vault: unstored }, "");
}

addEventListener("hashchange", ride);

/** @param {string} key @returns {any} */
function recall(key) {
  try {
    return unstored[key] ?? JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets the key */
function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys() {
  try {
    return [...new Set([...Object.keys(unstored), ...Object.keys(localStorage)])];
  } catch {
    return Object.keys(unstored);
  }
}

/** One stored thing. @template {object} T */
export class Kept {
  /** @param {string} name @param {(value: any) => T} shape @param {Declaration<T>} declared */
  constructor(name, shape, declared) {
    this.shape = shape;
    this.declared = declared;
    this.key = PREFIX + name;
  }

  /** Whether it would be lost with this tab. */
  get isUnstored() {
    return this.key in unstored;
  }

  read() {
    const stored = recall(this.key);
    return this.opened(this.isNewer(stored) ? null : stored);
  }

  /** Whether a later release wrote this. @param {any} stored */
  isNewer(stored) {
    return stored?.format > this.declared.version;
  }

  /** @param {any} stored in this version or an earlier one */
  opened(stored) {
    const { version, upgrades } = this.declared;
    let value = stored;
    for (let from = stored?.format ?? 1; stored !== null && from < version && upgrades?.[from]; from++)
      value = upgrades[from](value);
    return this.shape(value);
  }

  /**
   * Changes some of its fields. What a later release stored is left alone.
   * @param {Partial<T>} changes
   * @returns {boolean} whether the browser stored it
   */
  write(changes) {
    if (this.isNewer(recall(this.key))) return false;
    return this.#put({ format: this.declared.version, ...this.read(), ...changes });
  }

  forget() {
    this.#put(null);
  }

  /** @param {object | null} value */
  #put(value) {
    const stored = remember(this.key, value);
    if (!this.declared.secret) return stored;
    if (stored || value === null) delete unstored[this.key];
    else unstored[this.key] = value;
    ride();
    return stored;
  }
}

/** One stored thing for each id, such as a table's. @template {object} T */
export class KeptEach {
  /** @param {string} name @param {(value: any) => T} shape @param {Declaration<T>} declared */
  constructor(name, shape, declared) {
    this.shape = shape;
    this.declared = declared;
    this.name = name;
  }

  /** @param {string} id */
  of(id) {
    return new Kept(`${this.name}.${id}`, this.shape, this.declared);
  }

  /** @param {string[]} [keys] */
  ids(keys = storedKeys()) {
    const prefix = this.of("").key;
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}
