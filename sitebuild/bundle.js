/**
 * node bundle.js FOLDER joins the page's modules there into a few files. A first table has some 120 modules, and
 * fetching each, even from the offline copy, takes the processor from Python as that starts.
 */

import { readdirSync, realpathSync, rmSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { argv } from "node:process";
import { rolldown } from "rolldown";

/** These keep their addresses: first those that the page itself names, and then those that tests import. */
const ENTRIES = [
  /^(main|screens\/\w+\/screen|shell\/site)\.js$/,
  /^(base\/packing|board\/(art|board)|shell\/share|transport\/(app|drawings|tables))\.js$/,
];
/** These are loaded apart. The first starts Python before the rest has come. */
const APART = ["transport/engine.js", "shell/support.js", "online/notifier.js"];
/** A part has all that these modules import, unless an earlier part has it. */
const PARTS = {
  start: ["main.js", "shell/site.js", "screens/start/screen.js"],
  table: ["screens/game/screen.js", "table/table.js"],
};
const OLDEST_BROWSERS = ["chrome112", "firefox121", "safari16.4"];

const folder = realpathSync(argv[2]);
/** @param {string} path */
const nameOf = (path) => relative(folder, path).replaceAll(sep, "/");
const scripts = readdirSync(folder, { recursive: true })
  .map((path) => nameOf(join(folder, path)))
  .filter((name) => name.endsWith(".js") && !APART.includes(name));

const entries = scripts.filter((name) => ENTRIES.some((pattern) => pattern.test(name)));

const bundle = await rolldown({
  input: Object.fromEntries(entries.map((name) => [name, join(folder, name)])),
  external: (path, _, isResolved) => isResolved && APART.includes(nameOf(path)),
  makeAbsoluteExternalsRelative: true,
  preserveEntrySignatures: "allow-extension",
  transform: { target: OLDEST_BROWSERS },
});
const groups = Object.entries(PARTS).map(([part, roots]) => ({
  debugName: part,
  name: (id, graph) => (graph.getModuleInfo(id).importers.some((path) => roots.includes(nameOf(path))) ? part : null),
}));
const { output } = await bundle.write({
  dir: folder,
  entryFileNames: "[name]",
  // One folder deep, like the modules that find files by their own address.
  chunkFileNames: "parts/[name].js",
  codeSplitting: { groups },
  minify: true,
});
for (const name of scripts) if (!output.some(({ fileName }) => fileName === name)) rmSync(join(folder, name));
