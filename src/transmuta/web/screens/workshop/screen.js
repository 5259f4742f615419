/** The workshop: `#/workshop`, or with a tab's name. `#/workshop/custom/PACKED` adds a variant. */

import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { takeFile } from "../../shell/dropped.js";
import { redirect, setAddress, setTitle } from "../../base/address.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { loadStyle } from "../../base/styles.js";
import { language, t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";
import { BoardEditor } from "./board-editor.js";
import { Comparison } from "./comparison.js";
import { customRules } from "../../transport/rules.js";
import { rulesForm } from "./rules-form.js";
import { openFile, variantBar } from "./variant-bar.js";
import { Variants } from "./variants.js";

const TABS = ["rules", "board", "compare"];

/** @param {HTMLElement} root @param {string[]} args */
export default async function (root, [first, packed = ""]) {
  await loadStyle("screens/workshop/workshop.css");
  // Older reports link to their games in this way.
  if (first === "record") return redirect(root, `/replay/record/${packed}`);
  const stock = await call("workshop/stock", {});
  const variants = new Variants(stock);
  const file = takeFile();
  if (file) await openFile(variants, file);
  if (first === "custom") {
    variants.adopt(await call("rules", { rules: await customRules(packed) }));
    setAddress(root, "/workshop");
  }
  const editor = new BoardEditor(stock, variants, draw);
  const comparison = new Comparison(variants, draw);
  const leaving = new AbortController();
  let tab = TABS.includes(first) ? first : TABS[0];
  let checked = "";
  let problem = "";

  async function check() {
    const rules = variants.named;
    const asked = JSON.stringify([language(), rules]);
    if (asked === checked) return;
    checked = asked;
    const found = await call("workshop/file", { rules }).then(
      () => "",
      (error) => (error.status === 422 ? t("workshop.unplayable", { cause: explain(error) }) : ""),
    );
    if (asked !== checked || found === problem) return;
    problem = found;
    draw();
  }

  function body() {
    if (tab === "board") return editor.template();
    if (tab === "compare" && IN_BROWSER)
      return html`<p class="card">${t("site.comparisons")} ${t("site.get_server")}</p>`;
    if (tab === "compare") return comparison.template(!problem);
    const { rules, base } = variants.current;
    return rulesForm(stock, rules, stock.presets[base], (options) => {
      variants.change(options);
      draw();
    });
  }

  /** @param {string} name */
  function show(name) {
    tab = name;
    setAddress(root, `/workshop/${name}`);
    draw();
  }

  function draw() {
    if (leaving.signal.aborted || !root.isConnected) return;
    void check();
    setTitle(root, t("workshop.title"));
    render(
      html`<div class="page stack workshop">
        <h1>${t("workshop.title")}</h1>
        <p class="muted">${t("workshop.about")}</p>
        ${variants.unkept ? html`<p class="error card" role="alert">${t("workshop.unkept")}</p>` : nothing}
        ${variantBar(variants, !problem, draw)}
        <div class="workshop-tabs stack">
          <fieldset class="segments">
            <legend class="visually-hidden">${t("workshop.title")}</legend>
            ${TABS.map(
              (name) =>
                html`<label
                  ><input type="radio" name="tab" .checked=${tab === name} @change=${() => show(name)} />
                  ${t(`workshop.tab.${name}`)}</label
                >`,
            )}
          </fieldset>
          <p class="error card" role="alert" ?hidden=${!problem}>${problem}</p>
        </div>
        ${body()}
      </div>`,
      root,
    );
  }

  // A field tells of its change only once it is left, which a reload doesn't wait for.
  /** @type {EventTarget | null} */
  let typedIn = null;
  const finishTyping = () => typedIn?.dispatchEvent(new Event("change", { bubbles: true }));
  root.addEventListener("input", ({ target }) => (typedIn = target));
  root.addEventListener("change", () => (typedIn = null), { capture: true });
  addEventListener("pagehide", finishTyping, { signal: leaving.signal });

  await editor.open();
  addEventListener("storage", () => (variants.reload(), draw()), { signal: leaving.signal });
  redrawOnLanguage(root, () => (draw(), void comparison.watch()));
  draw();
  void comparison.watch();
  return () => {
    finishTyping();
    leaving.abort();
    editor.close();
    comparison.close();
  };
}
