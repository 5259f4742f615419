/** Starts the Web Worker of browser/host.js, and follows it. The site loads this before all else. */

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
  /** @type {(game: import("./protocol.js").ListedTable) => unknown} */
  onSaved: () => {},
};

/** What hears the messages about each call and line. @type {Map<number, (message: any) => void>} */
export const listeners = new Map();
/** @type {unknown[][]} */
const unsent = [];
/** @type {Worker | null} */
let worker = null;

/** @param {Partial<typeof engine>} changes */
function report(changes) {
  Object.assign(engine, changes);
  engine.onChange();
}

/** Whether this page came from the copy for offline use, so that nothing waits for the network. */
export function isKept() {
  // It is missing on plain HTTP, where the site works but only online.
  return Boolean(navigator.serviceWorker?.controller);
}

/** Does nothing if the app is starting or has started. */
export function startEngine() {
  if (worker) return;
  const name = engine.status === "failed" ? "retry" : isKept() ? "kept" : "first";
  report({ status: "loading", share: 0, started: 0 });
  worker = new Worker(new URL("../browser/host.js", import.meta.url), { type: "module", name });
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
    else if (data.kind === "saved") engine.onSaved(JSON.parse(data.text));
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

/** @param {unknown[]} message a method of `BrowserHost`, and its arguments */
export function post(message, unasked = false) {
  if (engine.status === "ready") return worker?.postMessage(message);
  unsent.push(message);
  if (unasked) return;
  report({ awaited: true });
  startEngine();
}

// With nothing to download, it need not wait for the first screen.
if (document.documentElement.dataset.host === "browser" && isKept()) startEngine();
