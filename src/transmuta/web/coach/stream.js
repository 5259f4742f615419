/** Asks the server for a review, and follows its progress. */

import { Refusal } from "../shell/api.js";
import { language, t } from "../shell/words.js";

/**
 * @param {string | null} id a stored game's
 * @param {string} record
 * @param {(progress: number | null) => void} report from 0 to 1; null while others go first
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function fetchReview(id, record, report, signal) {
  const response = await fetch(`/api/ui/coach/review${id ? `/${encodeURIComponent(id)}` : ""}`, {
    method: "POST",
    headers: { "Accept-Language": language() },
    body: id ? null : record,
    signal,
  }).catch(unreachable);
  if (!response.ok || !response.body) throw new Refusal(response.status, await response.json().catch(() => ({})));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value, done } = await reader.read().catch(unreachable);
    if (done) unreachable();
    const events = (unread + value).split("\n\n");
    unread = events.pop() ?? "";
    const last = events.at(-1);
    if (!last) continue;
    const { result, refused, progress = null } = JSON.parse(last.slice("data:".length));
    if (refused) throw new Refusal(503, refused);
    if (result) return result;
    report(progress);
  }
}

/** @returns {never} */
function unreachable() {
  throw new Refusal(0, { message: t("shell.unreachable") });
}
