/** The app in this browser: calls and lines to the Web Worker of browser/host.js. */

import { asset } from "../base/assets.js";
import { language, t } from "../base/words.js";
import { Refusal } from "../base/refusal.js";
import { keptList } from "../kept/keys.js";

/** @import {CallOptions, Line, LineHandlers} from "./app.js" */

/** The build has their replies, so they need not wait for Python. */
const ANSWERED_BEFOREHAND = ["credits", "info", "lessons", "presets", "principles", "puzzles", "workshop/stock"];

/**
 * How the app is doing. It has `failed` if it could not start, and `stopped` if it broke later. `unsaved` names
 * the error with which storage was refused, and it is `superseded` once a newer version has taken that over.
 */
export const engine = {
  /** @type {"loading" | "ready" | "failed" | "stopped"} */
  status: "loading",
  /** @type {"download" | "memory" | "python"} */
  fault: "download",
  cause: "",
  /** How much has been downloaded, and then how much has started. */
  share: 0,
  started: 0,
  awaited: false,
  unsaved: "",
  superseded: false,
  /** Its start waits for storage. */
  blocked: false,
  onChange: () => {},
};

/** What hears the messages about each call and line. @type {Map<number, (message: any) => void>} */
const listeners = new Map();
/** @type {unknown[][]} */
const unsent = [];
/** @type {Worker | null} */
let worker = null;
let numbers = 0;

/** @param {Partial<typeof engine>} changes */
function report(changes) {
  Object.assign(engine, changes);
  engine.onChange();
}

/** Does nothing if the app is starting or has started. */
export function startEngine() {
  if (worker) return;
  const name = engine.status === "failed" ? "retry" : "first";
  report({ status: "loading", share: 0, started: 0 });
  worker = new Worker(asset("browser/host.js"), { type: "module", name });
  worker.onerror = (event) => {
    if (engine.status === "ready") return;
    event.preventDefault();
    // A plain event is a script that didn't arrive.
    const cause = event.message || "The worker could not be loaded.";
    fail({ fault: event.message ? "python" : "download", cause, trace: cause });
  };
  worker.onmessage = ({ data }) => {
    if (data.kind === "loading") report({ share: data.share });
    else if (data.kind === "starting") report({ started: data.share });
    else if (data.kind === "unsaved") report({ unsaved: data.cause || "Error" });
    else if (data.kind === "failed") fail(data);
    else if (data.kind === "blocked") report({ blocked: true });
    else if (data.kind === "superseded") report({ superseded: true });
    else if (data.kind === "saved") list(JSON.parse(data.text));
    else if (data.kind !== "ready") listeners.get(data.number)?.(data);
    else {
      for (const message of unsent.splice(0)) worker?.postMessage(message);
      report({ status: "ready", awaited: false, blocked: false });
    }
  };
}

/**
 * Before the start, what was asked stays asked, for the next try. After it, only a reload makes all well.
 * @param {Pick<typeof engine, "fault" | "cause"> & {trace: string}} failure
 */
function fail({ fault, cause, trace }) {
  console.warn(trace);
  worker?.terminate();
  if (engine.status === "ready" || engine.status === "stopped") return report({ status: "stopped" });
  worker = null;
  report({ status: "failed", fault, cause });
}

/** @param {import("./protocol.js").ListedTable} game */
function list(game) {
  keptList.write({ games: [game, ...keptList.read().games.filter(({ id }) => id !== game.id)] });
}

/** @param {unknown[]} message a method of `BrowserHost`, and its arguments */
function post(message, unasked = false) {
  if (engine.status === "ready") return worker?.postMessage(message);
  unsent.push(message);
  if (unasked) return;
  report({ awaited: true });
  startEngine();
}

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
