/** Why the app did not do something. */

import { t } from "./words.js";

export class Refusal extends Error {
  /**
   * @param {number} status as in HTTP; 0 if there was no answer
   * @param {{message?: string, code?: string}} problem
   */
  constructor(status, problem) {
    super(problem.message ?? "");
    this.status = status;
    this.code = problem.code ?? "";
  }
}

/**
 * In the player's words.
 * @param {unknown} error
 */
export function explain(error) {
  return (error instanceof Refusal && error.message) || t("shell.failed");
}
