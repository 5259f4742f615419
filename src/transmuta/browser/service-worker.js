/**
 * Keeps one whole version of the site, so that it starts offline. All files but the page itself
 * are in a folder named for their version, so no two versions can mix. A new one waits until every
 * tab is closed, or until the start page asks for it.
 */

/** scripts/site.py fills this in. @type {{version: string, files: string[]}} */
const BUILT = JSON.parse("BUILT_JSON");

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = `${scope} ${BUILT.version}`;

/** Many hosts answer for a missing file with a page, as if all were well.
 * @param {Cache} cache @param {string} file */
async function keep(cache, file) {
  if (await cache.match(file, { ignoreVary: true })) return;
  const isRight = (/** @type {Response} */ { ok, headers }) =>
    ok && !headers.get("Content-Type")?.startsWith("text/html");
  let response = await fetch(file);
  if (!isRight(response)) response = await fetch(file, { cache: "reload" });
  if (!isRight(response)) throw new Error(`The host doesn't have ${file}.`);
  await cache.put(file, response);
}

/**
 * Chromium keeps the machine code that it makes of a cached .wasm file, so later starts need not compile it.
 * @param {Cache} cache
 */
async function unpackInterpreter(cache) {
  const name = `${BUILT.version}/browser/interpreter`;
  const packed = (await cache.match(`${name}.bin`, { ignoreVary: true }))?.body;
  const body = packed && freedAsRead(packed.pipeThrough(new DecompressionStream("deflate")));
  await cache.put(`${name}.wasm`, new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * A worker seldom collects its garbage, but a chunk that is sent nowhere is freed. The cache has copied one by the
 * time that it asks for the next.
 * @param {ReadableStream<Uint8Array>} stream
 */
function freedAsRead(stream) {
  const reader = stream.getReader();
  const { port1: nowhere, port2 } = new MessageChannel();
  port2.close();
  /** @type {any} */
  let chunk;
  /** @param {ReadableStreamDefaultController} out */
  async function pull(out) {
    if (chunk) nowhere.postMessage(null, [chunk.buffer]);
    chunk = (await reader.read()).value;
    if (chunk) out.enqueue(chunk);
    else out.close();
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** Fetches whatever is missing: other projects at this host's name share its caches, and some clear them all. */
async function fill() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length > BUILT.files.length + 1) return;
  const page = await fetch(new URL("index.html", scope), { cache: "reload" });
  const text = await page.text();
  if (!text.includes(BUILT.version)) throw new Error("The host still has another version's page.");
  await Promise.all(BUILT.files.map((file) => keep(cache, file)));
  // The site starts without it, only more slowly.
  await unpackInterpreter(cache).catch(console.warn);
  await cache.put(scope, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** Another tab may be in the middle of a game on an older version. */
async function forgetOlderVersions() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  if (worker.registration.installing || worker.registration.waiting) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  // Mail filters escape a link's "#".
  if (request.mode === "navigate" && pathname.includes("%23"))
    return Response.redirect(origin + pathname.replace("%23", "#"));
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await (isPage ? caches.match(scope, { cacheName: CACHE }) : caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "update") event.waitUntil(worker.skipWaiting());
  // A page says its version once it has started.
  if (event.data === BUILT.version) event.waitUntil(Promise.allSettled([forgetOlderVersions(), fill()]));
};
