/** JSON requests to our server, and its refusals in the player's words. */

import { hasWords, language, t } from "./words.js";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server did not answer
   * @param {{code?: string, params?: Record<string, unknown>, message?: string}} body
   */
  constructor(status, body) {
    super(body.message ?? "");
    this.status = status;
    this.code = body.code ?? "";
    this.params = body.params ?? {};
  }
}

/**
 * A GET, or a POST if there is a `body` (JSON, or a Blob as it is). Throws a `Refusal`.
 * @param {string} path
 * @param {unknown} [body]
 * @param {{method?: string, headers?: Record<string, string>, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, { method, headers, signal } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      "Accept-Language": language(),
      ...(json ? { "Content-Type": "application/json" } : {}),
      ...headers,
    },
    body: json ? JSON.stringify(body) : body,
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Refusal(0, { message: t("shell.unreachable") });
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Refusal(response.status, answer ?? {});
  return answer;
}

/**
 * Why something failed: from the catalogue if the area of its code is loaded, else as it came.
 * @param {any} error
 * @returns {string}
 */
export function explain(error) {
  const key = ["illegal", "file", "error"].map((area) => `${area}.${error?.code}`).find(hasWords);
  return key ? t(key, error.params) : error?.message || t("shell.failed");
}
