/** Print-and-play: choose the rules and the paper, and download the PDF. */

import { figureUrl } from "../../board/art.js";
import { createBoard } from "../../board/board.js";
import { fetchMade } from "../../transport/browser.js";
import { customRules } from "../../transport/rules.js";
import { IN_BROWSER, call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { setTitle } from "../../base/address.js";
import { loadStyle } from "../../base/styles.js";
import { language, nameClasses, t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";
import { fetchDrawing } from "../../transport/drawings.js";

const FIGURES = "bearer collector warrior protector sacrifice queen elite angel".split(" ");
const LETTER_COUNTRIES = /-(US|CA|MX|CL|CO|VE|PH|CR|GT|DO|PA|SV|PR)$/i;

/** @param {HTMLElement} root @param {string[]} args */
export default async function (root, args) {
  const [first] = await Promise.all([
    rulesNamedBy(args).then((rules) => call("rules", { rules })),
    loadStyle("screens/print/print.css"),
  ]);
  const order = {
    rules: first.preset ?? "custom",
    lang: String(language()),
    paper: LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
    kit: "small",
    players: "3",
    ink: "colour",
    board: "tiles",
  };
  const preview = document.createElement("div");
  const board = await createBoard(preview, fetchDrawing, { rules: first.rules });
  const chosenRules = () => (order.rules === "custom" ? first.rules : order.rules);
  const rulesTitle = () => (order.rules === "custom" && first.rules.name) || order.rules;
  let busy = false;
  let problem = "";
  let file = "";

  /** @param {keyof typeof order} name @param {string} value */
  async function choose(name, value) {
    order[name] = value;
    forgetFile();
    draw();
    if (name !== "rules" && name !== "players") return;
    try {
      const asked = order.rules;
      const { rules } = await call("rules", { rules: chosenRules() });
      if (asked === order.rules) await board.setRules(rules, Number(order.players));
    } catch (error) {
      problem = explain(error);
      draw();
    }
  }

  function forgetFile() {
    URL.revokeObjectURL(file);
    file = problem = "";
  }

  /** @param {SubmitEvent} event */
  async function make(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    forgetFile();
    draw();
    try {
      file = URL.createObjectURL(await fetchPdf({ ...order, rules: chosenRules() }));
    } catch (error) {
      problem = explain(error);
    }
    busy = false;
    draw();
    root.querySelector("a[download]")?.dispatchEvent(new MouseEvent("click"));
  }

  /** @param {keyof typeof order} name @param {string[]} values @param {(value: string) => string} word */
  function choice(name, values, word) {
    return html`<fieldset ?disabled=${busy}>
      <legend>${t(`print.ask.${name}`)}</legend>
      <div class="segments">
        ${values.map(
          (value) =>
            html`<label>
              <input
                type="radio"
                name=${name}
                value=${value}
                .checked=${order[name] === value}
                @change=${() => choose(name, value)}
              />${word(value)}
            </label>`,
        )}
      </div>
    </fieldset>`;
  }

  function draw() {
    if (!root.isConnected) return;
    /** @param {string} value */
    const answer = (value) => t(`print.answer.${value}`);
    const variants = first.preset ? first.presets : ["custom", ...first.presets];
    setTitle(root, t("print.title"));
    nameClasses(order.rules === "custom" ? first.rules : undefined);
    render(
      html`<div class="page stack">
        <h1>${t("print.title")}</h1>
        <p class="muted">${t("print.intro")}</p>
        <div class="print-layout">
          <form class="card stack" @submit=${make}>
            ${choice("rules", variants, (name) =>
              name === "custom" ? first.rules.name || answer(name) : t(`term.preset.${name}`),
            )}
            ${choice("lang", ["en", "es"], answer)} ${choice("players", ["2", "3"], String)}
            ${IN_BROWSER ? nothing : choice("kit", ["small", "full"], answer)}
            <p class="muted small">${t(`print.answer.${order.kit}.help`)}</p>
            ${
              IN_BROWSER
                ? html`<p class="muted">
                    ${t(order.rules === "custom" ? "site.variant_pdf" : "site.ready_pdf")} ${t("site.get_server")}
                  </p>`
                : [
                    choice("paper", ["a4", "letter"], answer),
                    choice("ink", ["colour", "saving"], answer),
                    choice("board", ["tiles", "sheet"], answer),
                  ]
            }
            <button class="button primary" ?hidden=${IN_BROWSER && order.rules === "custom"} aria-disabled=${busy}>
              ${t(busy ? "print.working" : "print.download")}
            </button>
            <p role="status" class="small">
              ${
                file
                  ? html`${t("print.done")}
                      <a href=${file} download=${fileName(rulesTitle(), order)}>${t("print.again")}</a>`
                  : nothing
              }
            </p>
            ${problem ? html`<p role="alert" class="error">${problem}</p>` : nothing}
          </form>
          <div class="stack">
            ${preview}
            <div class="print-figures">
              ${FIGURES.map((name) => html`<img src=${figureUrl(name)} alt=${t(`term.class.${name}`)} />`)}
            </div>
          </div>
        </div>
      </div>`,
      root,
    );
  }

  draw();
  redrawOnLanguage(root, () => choose("lang", language()));
  return () => {
    forgetFile();
    board.destroy();
  };
}

/** A preset's name, a game's rules, or those that the address holds.
 * @param {string[]} args */
async function rulesNamedBy([name = "original", id = ""]) {
  if (name === "game") return (await call("tables/rules", { id })).rules;
  return name === "custom" ? customRules(id) : name;
}

/** @param {string} name @param {{lang: string, kit: string}} order */
function fileName(name, { lang, kit }) {
  return `transmuta-${name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${lang}${kit === "full" ? "-full" : ""}.pdf`;
}

/** @param {{rules: any} & Record<"kit" | "lang" | "paper" | "players" | "ink" | "board", string>} order */
function fetchPdf({ rules, kit, lang, paper, players, ink, board }) {
  if (IN_BROWSER) return fetchMade(`transmuta-${rules}-${lang}-${players}.pdf`).then((response) => response.blob());
  const wanted = {
    rules,
    lang,
    paper,
    players: Number(players),
    ink_saving: ink === "saving",
    full: kit === "full",
    one_sheet: board === "sheet",
  };
  return call("print", /** @type {import("../../transport/protocol.js").PrintOrder} */ (wanted));
}
