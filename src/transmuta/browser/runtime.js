/** Downloads and starts Python, with Transmuta in it. */

import { PARTS, PYODIDE_LOCK } from "./built.js";
import create from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

/** @typedef {Record<keyof typeof PARTS, Blob>} Parts */

const STALLED_MS = 30_000;

/**
 * The parts are gzipped beforehand, so that the host needs no settings. As blobs, the workers
 * share one copy of them, which the browser keeps outside the tab.
 * @param {(share: number) => void} onProgress
 * @param {RequestCache} [cache]
 * @returns {Promise<Parts>}
 */
export async function download(onProgress, cache = "default") {
  const total = Object.values(PARTS).reduce((sum, size) => sum + size);
  const stalled = new AbortController();
  let [received, timer] = [0, 0];
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  const fetchPart = async (/** @type {[string, number]} */ [name, size]) => {
    const response = await fetch(new URL(`${name}.bin`, import.meta.url), { cache, signal: stalled.signal });
    const counter = new TransformStream({
      transform(chunk, stream) {
        watch();
        onProgress((received += chunk.length) / total);
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).blob();
    if (!response.ok || bytes.size !== size) throw new Error(`${name}.bin did not arrive whole`);
    return [name, bytes];
  };
  watch();
  return Object.fromEntries(await Promise.all(Object.entries(PARTS).map(fetchPart)).finally(() => clearTimeout(timer)));
}

/** @param {Parts} parts */
export async function startPython(parts) {
  const usual = fetch;
  /** @param {Blob} part @param {string} type */
  const unzipped = (part, type = "application/zip") =>
    new Response(part.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
  // Pyodide fetches these two itself, and takes them in no other way.
  globalThis.fetch = async (address, options) => {
    if (String(address).endsWith("pyodide.asm.wasm")) return unzipped(parts.interpreter, "application/wasm");
    return String(address).endsWith("python_stdlib.zip") ? unzipped(parts.library) : usual(address, options);
  };
  const [python, game] = await Promise.all([
    loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule: create,
    }),
    unzipped(parts.game).arrayBuffer(),
  ]).finally(() => (globalThis.fetch = usual));
  python.unpackArchive(game, "zip");
  return python;
}

/** A copy that outlasts the call in which Python lent its bytes.
 * @param {import("pyodide/ffi").PyProxy} bytes
 * @returns {Uint8Array<ArrayBuffer>} */
export function copied(bytes) {
  return bytes.toJs();
}
