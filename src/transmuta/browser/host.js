/** The Web Worker that runs the app. transport/engine.js is the page's side. */

import { download, dropImported, startPython } from "./runtime.js";
import { openStore } from "./store.js";

/** @import {PyProxy} from "pyodide/ffi" */

const STORAGE_PATIENCE_MS = 2000;
/** By then, a first move has been offered. */
const SETTLED_MS = 2000;

/** What was imported lives for ever, so collecting it would only delay the start, and later a move. */
const IMPORT_HOST = `
import gc
gc.disable()
from transmuta.browser.host import BrowserHost
gc.freeze()
gc.enable()
BrowserHost`;

/** @param {"download" | "python"} stage @param {any} error */
function fail(stage, error) {
  const trace = String(error?.message ?? error);
  // In a traceback of Python's, the line that names the exception.
  const cause = trace.match(/^\w+Error\b.*/gm)?.at(-1) ?? trace;
  // Each browser has its own error for this, and Python has one more.
  const fault = /memory|allocat/i.test(cause) ? "memory" : stage;
  postMessage({ kind: "failed", fault, cause, trace });
}

/**
 * Pyodide works in callbacks of its own, whose failures reach no caller of ours. Any of them ends the start;
 * later, only one that has left Python unable to run matters.
 * @type {(error: any) => void}
 */
let onUncaught = (error) => fail("python", error);

/** @param {import("./runtime.js").Parts} parts */
async function start(parts) {
  const opening = openStore(() => postMessage({ kind: "superseded" })).catch(
    (error) => void postMessage({ kind: "unsaved", cause: error?.name }),
  );
  const python = await startPython(parts);
  postMessage({ kind: "starting", share: 0.55 });
  const BrowserHost = python.runPython(IMPORT_HOST);
  postMessage({ kind: "starting", share: 0.95 });
  /** @type {Record<string, Intl.PluralRules>} */
  const plurals = {};
  // A tab of an earlier version can hold the database, and it opens as soon as that one is closed.
  const late = setTimeout(() => postMessage({ kind: "blocked" }), STORAGE_PATIENCE_MS);
  const store = await opening;
  clearTimeout(late);
  const host = BrowserHost({
    store,
    /** @param {string} lang @param {number} count */
    pluralCategory: (lang, count) => (plurals[lang] ??= new Intl.PluralRules(lang)).select(Number(count)),
    /** @param {number} number @param {number} status @param {string} type @param {PyProxy} body */
    answer: (number, status, type, body) => postMessage({ kind: "answer", number, status, type, body: body.toJs() }),
    /** @param {number} number @param {number} share */
    progress: (number, share) => postMessage({ kind: "progress", number, share }),
    /** @param {number} number @param {string} text */
    tell: (number, text) => postMessage({ kind: "message", number, text }),
    /** @param {number} number */
    closed: (number) => postMessage({ kind: "closed", number }),
    /** @param {string} text */
    saved: (text) => postMessage({ kind: "saved", text }),
  });
  await host.start();
  onmessage = ({ data: [method, ...parts] }) => host[method](...parts);
  setTimeout(dropImported, SETTLED_MS, python, parts.game);
  onUncaught = (error) => error?.pyodide_fatal_error && fail("python", error);
  postMessage({ kind: "ready" });
}

addEventListener("unhandledrejection", ({ reason }) => onUncaught(reason));
addEventListener("error", ({ error, message }) => onUncaught(error ?? message));

download((share) => postMessage({ kind: "loading", share }), self.name).then(
  (parts) => start(parts).catch((error) => fail("python", error)),
  (error) => fail("download", error),
);
