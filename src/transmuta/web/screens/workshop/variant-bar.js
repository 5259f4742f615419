/** Choosing, naming, saving, printing and playing a variant. */

import { askSeats } from "../../shell/seating.js";
import { call } from "../../transport/app.js";
import { explain } from "../../base/refusal.js";
import { packRules, readRules } from "../../transport/rules.js";
import { attempt } from "../../base/attempt.js";
import { shareLink } from "../../shell/share.js";
import { ask } from "../../base/dialog.js";
import { fileButton, saveFile } from "../../base/files.js";
import { icon } from "../../base/icons.js";
import { go } from "../../base/address.js";
import { toast } from "../../base/toast.js";
import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { selectField } from "../../base/fields.js";
import { LONGEST_NAME } from "../../kept/variants.js";

/** @import {Variants} from "./variants.js" */

/** @type {import("../../transport/protocol.js").NewSeat[]} */
const AGAINST_A_BOT = [{ kind: "human" }, { kind: "bot", bot: "medium" }];

/** Adds a rules file, or a board, as a variant.
 * @param {Variants} variants @param {File} file */
export async function openFile(variants, file) {
  try {
    variants.adopt(await readRules(file), file.name.replace(/\.toml(\.txt)?$/i, ""));
  } catch (error) {
    toast(explain(error));
  }
}

/** @param {{name: string, rules: object}} variant */
async function saveVariant({ name, rules }) {
  try {
    const { text } = await call("workshop/file", { rules });
    saveFile(`${name}.toml`, text);
  } catch (error) {
    toast(explain(error));
  }
}

/** @param {object} rules */
function print(rules) {
  return attempt(packRules(rules).then((packed) => go(`/print/custom/${packed}`)));
}

/** @param {object} rules */
function share(rules) {
  return attempt(packRules(rules).then((packed) => shareLink(t("rulepage.share"), `/rules/custom/${packed}`)));
}

/** @param {Variants} variants @param {boolean} playable @param {() => void} redraw */
export function variantBar(variants, playable, redraw) {
  const [{ id, name }, rules] = [variants.current, variants.named];
  /** @param {(value: any) => unknown} act */
  const then = (act) => async (/** @type {unknown} */ value) => {
    await act(value);
    redraw();
  };
  const rename = then(({ target }) => {
    variants.rename(target.value);
    target.value = variants.current.name;
  });
  const remove = then(async () => {
    const question = { title: t("workshop.delete"), text: t("workshop.delete_question", { name }) };
    if (await ask({ ...question, yes: t("workshop.delete"), danger: true })) variants.remove();
  });
  return html`<div class="card workshop-bar">
    <div class="row workshop-line">
      ${selectField(
        t("workshop.variant"),
        variants.all.map((each) => [each.id, each.name]),
        id,
        then((chosen) => variants.choose(chosen)),
      )}
      <label class="field"
        ><span>${t("workshop.name")}</span>
        <input maxlength=${LONGEST_NAME} ?disabled=${variants.isPreset} .value=${name} @change=${rename} />
      </label>
    </div>
    <div class="row">
      <button class="button" @click=${then(() => variants.copy())}>${t("workshop.copy")}</button>
      ${
        variants.isPreset
          ? nothing
          : html`<button class="button square" aria-label=${t("workshop.delete")} @click=${remove}>
              ${icon("trash")}
            </button>`
      }
      ${fileButton(
        t("workshop.open_file"),
        then((file) => openFile(variants, file)),
      )}
      <button class="button" ?disabled=${!playable} @click=${() => saveVariant({ name, rules })}>
        ${icon("download")}${t("workshop.save_file")}
      </button>
      <button
        class="button square"
        aria-label=${t("workshop.print")}
        ?disabled=${!playable}
        @click=${() => print(rules)}
      >
        ${icon("print")}
      </button>
      <button
        class="button square"
        aria-label=${t("rulepage.share")}
        ?disabled=${!playable}
        @click=${() => share(rules)}
      >
        ${icon("share")}
      </button>
      <button class="button primary" ?disabled=${!playable} @click=${() => askSeats(name, { rules }, AGAINST_A_BOT)}>
        ${icon("play")}${t("workshop.play")}
      </button>
    </div>
  </div>`;
}
