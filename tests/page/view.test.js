import { equal } from "node:assert/strict";
import { test } from "node:test";
import { greeted, updated } from "../../src/transmuta/web/transport/view.js";

test("a tab that slept, and whose own clock is wrong, knows when the turn ends", (context) => {
  const AHEAD = 500;
  const stamp = (at) => ({
    version: 1,
    length: 0,
    undo: null,
    clock: { at, left: 30, seconds: 30, player: 1, slow: false },
  });
  context.mock.timers.enable({ apis: ["Date"], now: (1000 + AHEAD) * 1000 });
  const view = greeted({ company: { seats: [] }, stamp: stamp(1000), mine: [], log: [], chat: [] });
  // Sent at 1005, and read 12 seconds late.
  context.mock.timers.setTime((1017 + AHEAD) * 1000);
  equal(updated(view, { stamp: stamp(1005) }).clock.ends - Date.now(), 18_000);
});
