/**
 * node trim_pyodide.js OUT MODULES... writes Pyodide's interpreter and its loader to OUT, without the exports that
 * nothing here uses. It has 8,500, for any package that may be installed, and each costs time and memory at
 * every start. Those stay that its own scripts name, or that it or one of the compiled MODULES imports.
 */

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { argv, execPath } from "node:process";

/** Those that Pyodide uses. With any more, the result might need a newer browser. */
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "exception-handling",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];
/** The loader declares a variable for each export, `_name`, and then fills it. */
const DECLARATION = /var (?:[\w$]+,){1000,}[\w$]+;/g;
const ASSIGNMENT = /(?<=[;{])_([\w$]+)=Module\["_\1"\]=wasmExports\["\1"\](?:\.value>>>0)?;/g;

const [out, ...modules] = argv.slice(2);
const { resolve } = createRequire(import.meta.url);
const interpreter = resolve("pyodide/pyodide.asm.wasm");
const loader = readFileSync(resolve("pyodide/pyodide.asm.mjs"), "utf-8");

/** @param {string} path */
const moduleAt = (path) => new WebAssembly.Module(readFileSync(path));

function usedNames() {
  const imports = [interpreter, ...modules]
    .flatMap((path) => WebAssembly.Module.imports(moduleAt(path)))
    .map(({ name }) => name);
  const scripts =
    loader.replace(DECLARATION, "").replace(ASSIGNMENT, "") + readFileSync(resolve("pyodide/pyodide.mjs"));
  return new Set([...imports, ...scripts.match(/[\w$]+/g).flatMap((word) => [word, word.replace(/^_/, "")])]);
}

/** @param {string[]} kept */
function writeInterpreter(kept) {
  const graph = join(out, "graph.json");
  writeFileSync(graph, JSON.stringify(kept.map((name) => ({ name: `kept ${name}`, export: name, root: true }))));
  const features = FEATURES.map((name) => `--enable-${name}`);
  const options = [interpreter, "--graph-file", graph, "--output", join(out, "interpreter.wasm"), ...features];
  // It lists all that it leaves out.
  execFileSync(execPath, [resolve("binaryen/bin/wasm-metadce"), ...options], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  rmSync(graph);
}

/** @param {Set<string>} dropped */
function writeLoader(dropped) {
  const isKept = (/** @type {string} */ variable) => !(variable.startsWith("_") && dropped.has(variable.slice(1)));
  const trimmed = loader
    .replace(DECLARATION, (all) => `var ${all.slice("var ".length, -1).split(",").filter(isKept)};`)
    .replace(ASSIGNMENT, (all, name) => (dropped.has(name) ? "" : all));
  writeFileSync(join(out, "pyodide.asm.js"), trimmed);
}

const used = usedNames();
const exported = WebAssembly.Module.exports(moduleAt(interpreter)).map(({ name }) => name);
writeInterpreter(exported.filter((name) => used.has(name)));
writeLoader(new Set(exported.filter((name) => !used.has(name))));
