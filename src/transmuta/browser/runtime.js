/** Downloads and starts Python, with Transmuta in it. */

import { PARTS, PYODIDE_LOCK } from "./built.js";

/** @typedef {Awaited<ReturnType<typeof download>>} Parts */

const STALLED_MS = 30_000;
const CODE = "/code";
const IMPORTED = `
import sys
"\\n".join(str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))`;

/**
 * The parts are compressed beforehand, so that the host needs no settings. They are in zlib's format, whose checksum
 * tells if one is not whole. itch.io would have the browser unpack any file that begins as gzip.
 * @param {(share: number) => void} onProgress
 * @param {string} [source] "kept" if the service worker has a copy, or "retry" after a failure
 */
export async function download(onProgress, source) {
  // A wrong answer, such as a network's login page, may have stayed in the browser's cache.
  const cache = source === "retry" ? "no-cache" : "default";
  const total = Object.values(PARTS).reduce((sum, { sent }) => sum + sent, 0);
  const stalled = new AbortController();
  let [received, timer, told] = [0, 0, -1];
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  const fetchPart = async (/** @type {keyof typeof PARTS} */ name) => {
    const response = await fetch(new URL(`${name}.bin`, import.meta.url), { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`The host answered ${response.status} for ${name}.bin`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        watch();
        const percent = Math.floor((100 * (received += chunk.length)) / total);
        if (percent > told) onProgress((told = percent) / 100);
        stream.enqueue(chunk);
      },
    });
    return gather(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate")), PARTS[name].size);
  };
  const fetchInterpreter = async () => {
    const kept = source === "kept" && (await compileKept());
    if (kept) onProgress((received += PARTS.interpreter.sent) / total);
    return kept || fetchPart("interpreter");
  };
  watch();
  const [interpreter, game, { loadPyodide }, { default: create }] = await Promise.race([
    Promise.all([fetchInterpreter(), fetchPart("game"), import("./pyodide.js"), import("./pyodide.asm.js")]),
    /** @type {Promise<never>} */ (new Promise((_, reject) => (stalled.signal.onabort = () => reject("It stalled.")))),
  ]).finally(() => clearTimeout(timer));
  return { interpreter, game, loadPyodide, create };
}

/** service-worker.js makes this file. No host has it, so it is missing if the cache has been cleared. */
function compileKept() {
  return WebAssembly.compileStreaming(fetch(new URL("interpreter.wasm", import.meta.url))).catch(() => null);
}

/**
 * `Response.arrayBuffer` would leave two more copies behind, as garbage.
 * @param {ReadableStream<Uint8Array>} stream @param {number} size
 */
async function gather(stream, size) {
  const whole = new Uint8Array(size);
  let filled = 0;
  // The browser holds on to a chunk that it made, so `free` would do nothing. One that is sent nowhere is freed.
  const { port1: nowhere, port2 } = new MessageChannel();
  port2.close();
  const write = (/** @type {Uint8Array} */ chunk) => {
    whole.set(chunk, filled);
    filled += chunk.length;
    if (chunk.length === chunk.buffer.byteLength) nowhere.postMessage(null, [chunk.buffer]);
  };
  await stream.pipeTo(new WritableStream({ write }));
  return whole.buffer;
}

/** @param {Parts} parts they are used up */
export async function startPython({ interpreter, game, loadPyodide, create }) {
  const usual = { fetch, instantiate: WebAssembly.instantiateStreaming, warn: console.warn };
  // Pyodide insists on fetching its interpreter and its library. We have both already.
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) =>
    interpreter instanceof WebAssembly.Module
      ? { module: interpreter, instance: await WebAssembly.instantiate(interpreter, imports) }
      : WebAssembly.instantiate(interpreter, imports).finally(() => free(interpreter));
  /** @type {Promise<never>} */
  const refused = new Promise((_, reject) => {
    // If it can't have its memory, it only logs this and then the error, and waits for ever.
    console.warn = (...said) =>
      said[0] === "wasm instantiation failed!" ? (console.warn = reject) : usual.warn(...said);
  });
  const loaded = loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule: create,
    env: { PYTHONPATH: CODE },
    fsInit: async (files) => layOut(game, files),
  });
  return Promise.race([loaded, refused]).finally(() => {
    [globalThis.fetch, WebAssembly.instantiateStreaming, console.warn] = [usual.fetch, usual.instantiate, usual.warn];
  });
}

/**
 * At once, in the browsers that can: a worker seldom collects its garbage.
 * @param {any} buffer one that no web API has been handed, not even in part
 */
function free(buffer) {
  buffer.transfer?.(0);
}

/**
 * Each file's path, and a view of the archive. sitebuild/runtime.py has the format.
 * @param {ArrayBuffer} archive
 * @returns {[folder: string, files: [path: string, contents: Uint8Array][]][]}
 */
function foldersIn(archive) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf("\n".charCodeAt(0));
  const folders = JSON.parse(new TextDecoder().decode(bytes.slice(0, at++)));
  return Object.entries(folders).map(([name, sizes]) => {
    const folder = name === "." ? CODE : `${CODE}/${name}`;
    return [
      folder,
      Object.entries(sizes).map(([file, size]) => [`${folder}/${file}`, bytes.subarray(at, (at += size))]),
    ];
  });
}

/** With nothing copied. @param {ArrayBuffer} archive @param {any} system Emscripten's file system */
function layOut(archive, system) {
  for (const [folder, files] of foldersIn(archive)) {
    system.mkdirTree(folder);
    for (const [path, contents] of files) system.writeFile(path, contents, { canOwn: true });
  }
}

/**
 * Frees the archive. Most of it is modules that have been imported, and are never read again.
 * @param {import("pyodide").PyodideAPI} python @param {ArrayBuffer} archive
 */
export function dropImported(python, archive) {
  const imported = new Set(python.runPython(IMPORTED).split("\n"));
  for (const [path, contents] of foldersIn(archive).flatMap(([, files]) => files)) {
    python.FS.unlink(path);
    if (!imported.has(path)) python.FS.writeFile(path, contents.slice(), { canOwn: true });
  }
  free(archive);
}
