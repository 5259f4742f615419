/** Tells a player who is about to wait for a search that the engine isn't compiled. */

import { call } from "../transport/app.js";
import { toast } from "../base/toast.js";
import { t } from "../base/words.js";

/** @type {Set<string>} */
const told = new Set();

/** @param {"hard" | "hint" | "review"} occasion each is mentioned once, until the page is loaded again */
export async function mentionSlowEngine(occasion) {
  if (told.has(occasion)) return;
  told.add(occasion);
  const info = await call("info", {}, { unasked: true }).catch(() => null);
  if (!info || info.engine.state === "compiled") return;
  const { state, remedy } = info.engine;
  const advice = remedy && info.local ? ` ${t("build.remedy", { command: remedy })}` : "";
  toast(t(state === "compiling" ? "build.compiling" : "build.plain") + advice);
}
