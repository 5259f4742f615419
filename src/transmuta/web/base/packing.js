/** A link can hold a whole record or rules file, deflated and in base64. */

import { ENDINGS } from "../kept/secrets.js";
import { Refusal } from "./refusal.js";
import { t } from "./words.js";

const LARGEST = 2 * 1024 * 1024;

/** @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function inflated(packed) {
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      if ((size += chunk.length) > LARGEST) throw new RangeError("too large");
      stream.enqueue(chunk);
    },
  });
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Blob([await new Response(text).arrayBuffer()]);
}

/**
 * What comes out is checked like any file. A checksum ends it, which only the right ending fits.
 * @param {string} packed
 */
export async function unpack(packed) {
  const [letters] = /^[\w-]*/.exec(packed) ?? [""];
  for (const ending of ENDINGS) {
    const text = await inflated(letters + ending).catch(() => null);
    if (text) return text;
  }
  throw new Refusal(422, { message: t("shell.bad_link") });
}
