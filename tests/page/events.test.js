import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { serverEvents } from "../../src/transmuta/web/transport/events.js";

test("events are read whole, wherever the network cuts them", async () => {
  const bytes = new TextEncoder().encode('event: progress\ndata: 0.5\n\nevent: reply\ndata: {"a": "ñ: b"}\n\n');
  for (let cut = 0; cut < bytes.length; cut++) {
    const stream = ReadableStream.from([bytes.slice(0, cut), bytes.slice(cut)]);
    const found = [];
    for await (const event of serverEvents(stream)) found.push(event);
    deepEqual(found, [
      { event: "progress", data: 0.5 },
      { event: "reply", data: { a: "ñ: b" } },
    ]);
  }
});
