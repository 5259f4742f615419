/** The app on a server: calls over HTTP, and a WebSocket to each table. */

import { language, t } from "../base/words.js";
import { serverEvents } from "./events.js";
import { Refusal } from "../base/refusal.js";
import { Socket } from "./socket.js";

/** @import {CallOptions, LineHandlers} from "./app.js" */

const CHANGE_OVER_MS = 500;
/** A compiled server is to take this one's place. */
let changingOver = false;

/**
 * @param {string} name
 * @param {unknown} request
 * @param {CallOptions} options
 * @returns {Promise<any>}
 */
export async function call(name, request, options) {
  try {
    const reply = await post(name, request, options);
    if (name === "info") changingOver = reply.engine.state === "compiling";
    return reply;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "no_password") throw error;
    const { withPassword } = await import("./club.js");
    return withPassword((password) => post(name, Object.assign({ password }, request), options), error);
  }
}

/**
 * A server that hands over finishes every call that it has begun, so one that finds nobody there can be sent again.
 * @param {string} address @param {RequestInit} request
 */
function reach(address, request) {
  return fetch(address, request).catch(async (error) => {
    if (!changingOver) throw error;
    await new Promise((resolve) => setTimeout(resolve, CHANGE_OVER_MS));
    return fetch(address, request);
  });
}

/** @type {typeof call} */
async function post(name, request, { signal, onProgress }) {
  try {
    const response = await reach(`api/ui/${name}`, {
      method: "POST",
      headers: { "Accept-Language": language() },
      body: request instanceof Blob ? request : JSON.stringify(request),
      signal,
    });
    const type = response.headers.get("Content-Type") ?? "";
    if (!response.ok) throw new Refusal(response.status, await response.json());
    if (type.startsWith("application/json")) return await response.json();
    if (!type.startsWith("text/event-stream") || !response.body) return await response.blob();
    for await (const { event, data } of serverEvents(response.body)) {
      if (event === "reply") return data;
      if (event === "problem") throw new Refusal(422, data);
      onProgress?.(data);
    }
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
  }
  throw new Refusal(0, { message: t("shell.unreachable") });
}

/** @param {string} table @param {LineHandlers} handlers */
export function openLine(table, handlers) {
  const address = new URL(`api/ui/tables/${encodeURIComponent(table)}/socket`, document.baseURI);
  return new Socket(address.href.replace(/^http/, "ws"), handlers);
}

/** Where a finished comparison's `report` and `games` are. @param {string} id */
export function comparisonAddress(id) {
  return `api/ui/workshop/comparisons/${encodeURIComponent(id)}`;
}
