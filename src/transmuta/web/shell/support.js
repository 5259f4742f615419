/** Tells a browser that is too old so. It is a plain script, which those of 2016 can still read. */
(function () {
  const recent =
    ["DecompressionStream", "HTMLDialogElement", "structuredClone"].every((name) => name in window) &&
    "toReversed" in [] &&
    CSS.supports("selector(:has(*))");
  const root = document.documentElement;
  const runs = root.getAttribute("data-host") !== "browser" || (window.WebAssembly && "Tag" in WebAssembly);
  const fault = location.protocol === "file:" ? "from-disk" : recent && runs ? "" : "too-old";
  if (!fault) return;
  root.setAttribute("data-unsupported", fault);
  addEventListener("DOMContentLoaded", () => document.getElementsByClassName(fault)[0].removeAttribute("hidden"));
})();
