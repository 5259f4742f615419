import { onTurns } from "./online/turns.js";
import { acceptDroppedFiles } from "./shell/dropped.js";
import { drawHeader } from "./shell/header.js";
import { startRouter } from "./shell/router.js";
import { guardAgainstDoubleTaps } from "./base/taps.js";
import { loadWords, onLanguage } from "./base/words.js";
import { IN_BROWSER } from "./transport/app.js";

/** What the site's shell uses of the screens, which are above it. */
const SCREEN_PARTS = {
  loadTable: () =>
    Promise.all([
      import("./screens/game/screen.js"),
      import("./table/table.js").then((table) => table.loadTableStyles()),
    ]),
  openArchive: async () => (await import("./screens/start/archive.js")).openArchive(),
};

if (!document.documentElement.dataset.unsupported) {
  await loadWords();
  drawHeader();
  onLanguage(drawHeader);
  onTurns(drawHeader);
  addEventListener("hashchange", drawHeader);
  acceptDroppedFiles();
  guardAgainstDoubleTaps();
  // The first screen comes before the engine's download, unless it needs the engine.
  const shown = startRouter((name) => import(`./screens/${name}/screen.js`));
  if (IN_BROWSER) void import("./shell/site.js").then(({ startSite }) => startSite(shown, SCREEN_PARTS));
  else void import("./online/watch.js").then(({ watchMyGames }) => watchMyGames());
}
