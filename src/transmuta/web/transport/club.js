/** A club's server asks for its password before it makes a table or a tournament. */

import { openDialog } from "../base/dialog.js";
import { html } from "../base/html.js";
import { Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";
import { keptClub } from "../kept/keys.js";

const LONGEST = 200;

/**
 * Tries the password that is kept, and then asks, until one is right or the person gives up.
 * @template Reply
 * @param {(password: string) => Promise<Reply>} request
 * @param {Refusal} first what was said to the request without one
 */
export async function withPassword(request, first) {
  let [{ password }, problem] = [keptClub.read(), ""];
  for (;;) {
    const typed = !password;
    password ||= await askForPassword(problem);
    if (!password) throw first;
    try {
      const reply = await request(password);
      keptClub.write({ password });
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "wrong_password") throw error;
      [password, problem] = ["", typed ? error.message : ""];
      keptClub.forget();
    }
  }
}

/** @param {string} problem @returns {Promise<string>} */
function askForPassword(problem) {
  return openDialog(t("online.password"), ({ close }) => {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const submit = (event) => (event.preventDefault(), close(new FormData(event.target).get("password")));
    return html`<form class="stack" @submit=${submit}>
      <p>${t("online.password_help")}</p>
      <input
        name="password"
        type="password"
        required
        autofocus
        maxlength=${LONGEST}
        autocomplete="current-password"
        aria-label=${t("online.password")}
      />
      <p class="error" role="alert" ?hidden=${!problem}>${problem}</p>
      <button class="button primary">${t("online.password_go")}</button>
    </form>`;
  }).closed;
}
