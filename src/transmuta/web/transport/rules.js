/** Rules that come from a file or a link, and that go into one. */

import { pack, unpack } from "../base/packing.js";
import { t } from "../base/words.js";
import { Refusal } from "../base/refusal.js";
import { call } from "./app.js";

/** A refusal names the file. @param {File} file */
export function readRules(file) {
  return call("rules/file", file).catch((error) => {
    if (error instanceof Refusal) error.message = `${file.name}: ${error.message}`;
    throw error;
  });
}

/** The part of a link that holds these rules. @param {any} rules */
export async function packRules(rules) {
  return pack((await call("workshop/file", { rules })).text);
}

/**
 * The rules of an address that ends in `custom` or `custom/PACKED`. The first release kept them
 * in the tab's own storage.
 * @param {string | undefined} packed
 * @param {string} key
 */
export async function customRules(packed, key) {
  if (packed) return (await call("rules/file", await unpack(packed))).rules;
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "");
  } catch {
    throw new Refusal(404, { message: t("shell.no_custom_rules") });
  }
}
