/** Tells one thing from another in any browser, but is no secret. */
export function newMark() {
  return Math.random().toString(36).slice(2, 12);
}
