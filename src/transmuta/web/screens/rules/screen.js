/**
 * The rules: `#/rules`, `#/rules/PRESET`, `#/rules/game/ID` or `#/rules/custom/PACKED`, each of which may
 * end in the number of the rule to go to, or in `readings`.
 */

import { createBoard } from "../../board/board.js";
import { readings } from "./readings.js";
import { classCards, goToRule, placesKey, sections, summary } from "./rule-text.js";
import { askSeats } from "../../shell/seating.js";
import { call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { attempt } from "../../base/attempt.js";
import { takeFile } from "../../shell/dropped.js";
import { shareLink } from "../../shell/share.js";
import { customRules, packRules, readRules } from "../../transport/rules.js";
import { icon } from "../../base/icons.js";
import { go, setAddress, setTitle } from "../../base/address.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { loadStyle } from "../../base/styles.js";
import { toast } from "../../base/toast.js";
import { language, nameClasses, t } from "../../base/words.js";
import { html, nothing, render } from "../../base/html.js";
import { fetchDrawing } from "../../transport/drawings.js";

/** @import {NewSeat, Reading} from "../../transport/protocol.js" */

/** @type {NewSeat[]} */
const AGAINST_A_BOT = [{ kind: "human" }, { kind: "bot", bot: "easy" }];

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, args) {
  const game = args[0] === "game" ? args[1] : null;
  const number = args.findLast((part) => /^(\d+(\.\d+)?|readings)$/.test(part) && part !== game);
  const [source, packed] = args.filter((part) => part !== number);
  const file = takeFile();
  /** @type {(rules: any) => Promise<Reading>} */
  const read = (rules) => call("rulebook", { rules, lang: language() });
  const [first, { workshop }] = await Promise.all([
    (file ? readRules(file).then(({ rules }) => rules) : wantedRules(source, packed)).then(read),
    call("info", {}),
    loadStyle("screens/rules/rules.css"),
  ]);
  let reading = first;
  const hosts = { overview: document.createElement("div"), places: document.createElement("div") };
  const boards = await Promise.all(
    Object.values(hosts).map((host) => createBoard(host, fetchDrawing, { rules: reading.rules })),
  );
  let asked = 0;

  /** @param {unknown} rules */
  async function change(rules) {
    const turn = ++asked;
    const found = await read(rules).catch((error) => toast(explain(error)));
    if (turn !== asked || !root.isConnected) return;
    if (found) {
      reading = found;
      for (const board of boards) void board.setState(null);
      if (!game) await keepInAddress(root, reading);
      await Promise.all(boards.map((board) => board.setRules(reading.rules)));
    }
    draw();
  }

  function draw() {
    if (!root.isConnected) return;
    setTitle(root, reading.book.title);
    nameClasses(reading.rules);
    void boards[0].setState(reading.opening);
    boards[1].setMarks({ labels: true });
    render(page(reading, { ...hosts, workshop }, game, change), root);
  }

  draw();
  redrawOnLanguage(root, () => void change(reading.values));
  if (file) await keepInAddress(root, reading);
  if (number) goToRule(number);
  return () => boards.forEach((board) => board.destroy());
}

/**
 * @param {string | undefined} source
 * @param {string | undefined} more a game's id, or packed rules
 */
async function wantedRules(source, more) {
  if (source === "game") return (await call("tables/rules", { id: more ?? "" })).rules;
  return source === "custom" ? customRules(more) : (source ?? "original");
}

/** @param {Reading} reading */
async function placeOf({ preset, values }) {
  return preset ?? `custom/${await packRules(values)}`;
}

/**
 * So that a reload, or the way back from a game, finds the same rules.
 * @param {HTMLElement} root
 * @param {Reading} reading
 */
async function keepInAddress(root, reading) {
  setAddress(root, `/rules/${await placeOf(reading)}`);
}

/**
 * @param {Reading} reading
 * @param {{overview: Element, places: Element, workshop: boolean}} hosts
 * @param {string | null} game
 * @param {(rules: unknown) => unknown} change
 */
function page(reading, hosts, game, change) {
  const { book, values, preset, presets } = reading;
  const play = () => askSeats(t("rulepage.play"), { rules: values }, AGAINST_A_BOT);
  const print = () => attempt(placeOf(reading).then((place) => go(`/print/${place}`)));
  const share = () => attempt(placeOf(reading).then((place) => shareLink(t("rulepage.share"), `/rules/${place}`)));
  const edit = () => attempt(placeOf(reading).then((place) => go(`/workshop/${place}`)));
  const contents = [
    ["classes", t("rulepage.classes")],
    ["readings", t("rulepage.readings")],
    ...book.sections.map(({ number, title }) => [number, `${number}. ${title}`]),
  ];
  return html`<div class="page rules">
    <header class="stack rules-head">
      <h1>${book.title}</h1>
      <div class="row">
        ${
          game
            ? html`<a class="button primary" href="#/game/${game}">${icon("back")}${t("rulepage.back_to_game")}</a>`
            : nothing
        }
        <fieldset class="segments">
          <legend class="visually-hidden">${t("rulepage.which")}</legend>
          ${presets.map(
            (name) =>
              html`<label
                ><input
                  type="radio"
                  name="preset"
                  .checked=${name === preset}
                  @change=${() => change(name)}
                />${t(`term.preset.${name}`)}</label
              >`,
          )}
          ${
            preset
              ? nothing
              : html`<label
                  ><input type="radio" name="preset" checked />${reading.rules.name || t("rulepage.custom")}</label
                >`
          }
        </fieldset>
        ${
          game || !preset
            ? nothing
            : html`<a class="button quiet" href="#/tutorial">${t("rulepage.tutorial")}${icon("next")}</a>`
        }
      </div>
      ${
        preset || game
          ? nothing
          : html`<div class="row">
              <button class="button primary" @click=${play}>${icon("play")}${t("rulepage.play_variant")}</button>
              <button class="button" @click=${share}>${icon("share")}${t("rulepage.share")}</button>
              ${
                hosts.workshop
                  ? html`<button class="button" @click=${edit}>${icon("flask")}${t("rulepage.edit")}</button>`
                  : nothing
              }
            </div>`
      }
    </header>
    <section class="rules-overview" aria-label=${t("rulepage.in_brief")}>
      <figure>
        ${hosts.overview}
        <figcaption>${placesKey()}</figcaption>
      </figure>
      ${summary(book)}
    </section>
    <nav class="rules-contents" aria-label=${t("rulepage.contents")}>
      ${contents.map(
        ([id, title]) => html`<button class="button quiet" @click=${() => goToRule(id)}>${title}</button>`,
      )}
    </nav>
    <div class="rules-body">
      <section id="rule-classes" tabindex="-1" class="stack">
        <h2>${t("rulepage.classes")}</h2>
        ${classCards(book)}
      </section>
      <section id="rule-readings" tabindex="-1" class="stack card">
        <h2>${t("rulepage.readings")}</h2>
        <p class="muted">${t("rulepage.readings_intro")}</p>
        ${readings(book.doubts, values, change)}
        <p class="small muted">${book.doubts_method}</p>
        <div class="row">
          <button class="button primary" @click=${play}>${icon("play")}${t("rulepage.play")}</button>
          <button class="button" @click=${print}>${icon("print")}${t("rulepage.print")}</button>
        </div>
      </section>
      ${sections(reading, hosts.places)}
    </div>
  </div>`;
}
