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

/** The rules of an address that ends in `custom/PACKED`. @param {string | undefined} packed */
export async function customRules(packed) {
  if (!packed) throw new Refusal(404, { message: t("shell.no_custom_rules") });
  return (await call("rules/file", await unpack(packed))).rules;
}
