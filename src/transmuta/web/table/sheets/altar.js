/** At an altar: each class with its price, what it does and what is still missing. */

import { t } from "../../base/words.js";
import { html, nothing } from "../../base/html.js";
import { choiceButton } from "../dock/buttons.js";
import { gesture } from "../choices.js";
import { ability, figure, letters, orbRow, pieceName, pieceOf, seenBy } from "../names.js";

/** @import {Table} from "../table.js" */
/** @import {Choice} from "../types.js" */
/** @import {Prospect} from "../../transport/protocol.js" */

/**
 * @param {Table} table
 * @param {string} piece
 */
export function openAltar(table, piece) {
  const { guide, view, turn } = table;
  if (!guide) return;
  const { offering } = view.state.seats[guide.player - 1];
  const count = pieceOf(view.state, piece)?.transmutations_left;
  const deposits = guide.choices.filter(
    (choice) => choice.piece === piece && !choice.cost && choice.kind.startsWith("offer"),
  );
  table.openSheet(t("table.transmute", { piece: pieceName(seenBy(view, guide.player), piece) }), (close) => {
    /** @param {Choice} choice */
    const choose = (choice) => {
      close();
      return turn.play(choice);
    };
    return html`<p class="small muted">
        ${t("table.offering")}: ${letters(offering) ? orbRow(letters(offering)) : t("table.no_orbs")} ·
        ${t("explain.transmutations_left", { count })}
      </p>
      <ul class="prospects">
        ${guide.altars[piece].map((prospect) => row(prospect, view.rules, choose))}
      </ul>
      <div class="choices">${deposits.map((choice) => choiceButton(view, choice, { choose }))}</div>`;
  });
}

/**
 * @param {Prospect} prospect
 * @param {any} rules
 * @param {(choice: Choice) => unknown} choose
 */
function row({ piece_class: name, price, missing, payments, barred }, rules, choose) {
  const result = t(`term.class.${name}`);
  return html`<li class="prospect ${payments.length ? "ready" : ""}" data-class=${name}>
    ${figure(name)}
    <div>
      <h3>${result}</h3>
      <span class="small">${price.kind === "orbs" ? orbRow(price.orbs) : t(`table.price.${price.kind}`, price)}</span>
      <p class="small muted">${ability(rules, name)}</p>
    </div>
    <div class="prospect-pay">
      ${payments.map(
        ({ payment, actions }) =>
          html`<button
            class="button primary"
            data-actions=${actions.join("; ")}
            @click=${() => choose(gesture("transmute", actions))}
          >
            <span class="visually-hidden">${result}:</span> ${t("table.pay")} ${orbRow(payment)}
          </button>`,
      )}
      ${payments.length ? nothing : html`<span class="small muted">${lack(missing, barred)}</span>`}
    </div>
  </li>`;
}

/**
 * @param {Prospect["missing"]} missing
 * @param {string | null} barred
 */
function lack(missing, barred) {
  if (barred) return t(`table.barred.${barred}`);
  return missing.orbs ? html`${t("table.missing", missing)} ${orbRow(missing.orbs)}` : t("table.missing_any", missing);
}
