/** The app in this browser: calls and lines to the Web Worker of browser/host.js. */

import { asset } from "../base/assets.js";
import { language, t } from "../base/words.js";
import { Refusal } from "../base/refusal.js";
import { keptList } from "../kept/keys.js";
import { engine, listeners, post } from "./engine.js";

/** @import {CallOptions, Line, LineHandlers} from "./app.js" */

/** The build has their replies, so they need not wait for Python. */
const ANSWERED_BEFOREHAND = ["credits", "info", "lessons", "presets", "principles", "puzzles", "workshop/stock"];

let numbers = 0;

engine.onSaved = (game) =>
  keptList.write({ games: [game, ...keptList.read().games.filter(({ id }) => id !== game.id)] });

/**
 * @param {string} name
 * @param {unknown} request
 * @param {CallOptions} options
 * @returns {Promise<any>}
 */
export async function call(name, request, { signal, onProgress, unasked }) {
  if (ANSWERED_BEFOREHAND.includes(name)) return (await fetchMade(`${name.replace("/", "-")}.json`)).json();
  const drawn = name === "drawing" && (await drawnBeforehand(request));
  if (drawn) return drawn;
  const body =
    request instanceof Blob
      ? new Uint8Array(await request.arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(request));
  const number = ++numbers;
  if (name === "tables" || name === "archive/import") void navigator.storage?.persist?.().catch(() => {});
  signal?.throwIfAborted();
  const {
    status,
    type,
    body: bytes,
  } = await new Promise((resolve, reject) => {
    listeners.set(number, (message) => (message.kind === "answer" ? resolve(message) : onProgress?.(message.share)));
    signal?.addEventListener("abort", () => {
      post(["cancel", number], true);
      reject(signal.reason);
    });
    post(["call", number, name, body, language()], unasked);
  }).finally(() => listeners.delete(number));
  if (type !== "application/json") return new Blob([bytes], { type });
  const reply = JSON.parse(new TextDecoder().decode(bytes));
  if (status !== 200) throw new Refusal(status, reply);
  return reply;
}

/** The build has drawn the presets' boards, which takes a phone seconds. @param {unknown} sketch */
async function drawnBeforehand(sketch) {
  /** @type {unknown[]} */
  const sketches = await (await fetchMade("sketches.json")).json();
  const number = sketches.findIndex((each) => JSON.stringify(each) === JSON.stringify(sketch));
  return number >= 0 && (await fetchMade(`drawing-${number}.json`)).json();
}

/** A file that the build made. @param {string} name */
export async function fetchMade(name) {
  const response = await fetch(asset(`made/${name}`)).catch(() => null);
  if (!response?.ok) throw new Refusal(0, { message: t("site.download_failed") });
  return response;
}

/**
 * @param {string} table
 * @param {LineHandlers} handlers
 * @returns {Line}
 */
export function openLine(table, handlers) {
  let [number, timer] = [0, 0];
  const close = () => {
    clearTimeout(timer);
    if (listeners.delete(number)) post(["send", number], true);
  };
  const reopen = () => {
    close();
    listeners.set((number = ++numbers), ({ kind, text }) => {
      if (kind === "message") return handlers.received(JSON.parse(text));
      timer = setTimeout(reopen, 500);
      handlers.lost();
    });
    post(["open", number, table]);
    queueMicrotask(handlers.opened);
  };
  reopen();
  addEventListener("pagehide", close);
  const returned = (/** @type {PageTransitionEvent} */ event) => event.persisted && reopen();
  addEventListener("pageshow", returned);
  return {
    send: (message) => post(["send", number, JSON.stringify(message)]),
    settled() {},
    reopen,
    close() {
      close();
      removeEventListener("pagehide", close);
      removeEventListener("pageshow", returned);
    },
  };
}
