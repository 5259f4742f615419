/** The one way from the page to the app. */

import * as browser from "./browser.js";
import * as server from "./server.js";

export { comparisonAddress } from "./server.js";

/** @import {Calls, Command, Hello, Message} from "./protocol.js" */

/**
 * @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void, unasked?: boolean}}
 *   CallOptions nobody is kept waiting by a call that is `unasked`
 *
 * @typedef {object} Line a way to one table, which reopens by itself if it is lost
 * @property {(message: Hello | Command) => void} send dropped unless the line is open
 * @property {() => void} settled the table has accepted us
 * @property {() => void} reopen
 * @property {() => void} close
 *
 * @typedef {object} LineHandlers
 * @property {() => void} opened
 * @property {(message: Message) => void} received
 * @property {() => void} lost
 */

/** On the static site there is no server, and the app runs in this browser. */
export const IN_BROWSER = document.documentElement.dataset.host === "browser";

const host = IN_BROWSER ? browser : server;

/**
 * Throws a `Refusal`, or else the reason of an aborted signal.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @param {CallOptions} [options]
 * @returns {Promise<Calls[Name]["reply"]>}
 */
export function call(name, request, options = {}) {
  return host.call(name, request, options);
}

/**
 * @param {string} table its id
 * @param {LineHandlers} handlers
 * @returns {Line}
 */
export function openLine(table, handlers) {
  return host.openLine(table, handlers);
}
