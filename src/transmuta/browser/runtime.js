/** Downloads and starts Python, with Transmuta in it. */

import { PARTS, PYODIDE_LOCK } from "./built.js";

/** @typedef {Awaited<ReturnType<typeof download>>} Parts */

const STALLED_MS = 30_000;
const CODE = "/code";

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
  const write = (/** @type {Uint8Array} */ chunk) => {
    whole.set(chunk, filled);
    filled += chunk.length;
    if (chunk.length === chunk.buffer.byteLength) free(chunk.buffer);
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

/** At once, in the browsers that can: a worker seldom collects its garbage. @param {any} buffer */
function free(buffer) {
  buffer.transfer?.(0);
}

/**
 * Makes each file a view of the archive, with nothing copied. sitebuild/runtime.py has the format.
 * @param {ArrayBuffer} archive
 * @param {any} files Emscripten's file system
 */
function layOut(archive, files) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf("\n".charCodeAt(0));
  const folders = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at++)));
  for (const [folder, sizes] of Object.entries(folders)) {
    const path = folder === "." ? CODE : `${CODE}/${folder}`;
    files.mkdirTree(path);
    for (const [name, size] of Object.entries(sizes))
      files.writeFile(`${path}/${name}`, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}
