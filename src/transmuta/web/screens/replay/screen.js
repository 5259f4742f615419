/**
 * A replay: `#/replay/ID` for a stored game, and `#/replay/record/PACKED` for one that the link
 * holds; either may go on with `/review` and `/at/N`. `#/replay` is for a dropped or chosen file,
 * and `#/replay/from/PATH` for the public address of a record.
 */

import { Review } from "./review.js";
import { Plans } from "./plans.js";
import { showPicker } from "./picker.js";
import { askSeats } from "../../shell/seating.js";
import { Viewer } from "./viewer.js";
import { Refusal, explain } from "../../base/refusal.js";
import { call } from "../../transport/app.js";
import { packRules } from "../../transport/rules.js";
import { takeFile } from "../../shell/dropped.js";
import { icon } from "../../base/icons.js";
import { redrawOnLanguage } from "../../shell/router.js";
import { go, setAddress, setTitle } from "../../base/address.js";
import { attempt } from "../../base/attempt.js";
import { saveFile } from "../../base/files.js";
import { pack, unpack } from "../../base/packing.js";
import { shareLink, showPosition } from "../../shell/share.js";
import { loadStyle } from "../../base/styles.js";
import { rulesName, t } from "../../base/words.js";
import { mountTable } from "../../table/table.js";
import { html, nothing } from "../../base/html.js";

/** The most that the server takes in one request. */
const LARGEST_MB = 2;

/**
 * @param {HTMLElement} root
 * @param {string[]} args
 */
export default async function (root, [first, second, ...rest]) {
  await Promise.all([loadStyle("screens/replay/replay.css"), loadStyle("coach/coach.css")]);
  setTitle(root, t("replay.heading"));
  if (first === "record") {
    const replay = await call("replays", await unpack(second ?? ""));
    return mountViewer(root, new Viewer(replay, `/replay/record/${second}`), null, rest);
  }
  const id = first === "from" ? /^\/api\/games\/(\w+)\/record$/.exec(second)?.[1] : first;
  if (id)
    return mountViewer(root, new Viewer(await call("tables/replay", { id }), `/replay/${id}`), id, [second, ...rest]);
  if (first) throw new Refusal(404, { message: t("replay.not_there") });
  const file = takeFile();
  if (!file) return showPicker(root);
  try {
    if (file.size > LARGEST_MB * 2 ** 20)
      return showPicker(root, t("replay.too_big", { file: file.name, limit: LARGEST_MB }));
    const replay = await call("replays", file);
    // The address holds it from now on, so that a reload doesn't lose it.
    const path = `/replay/record/${await pack(replay.record)}`;
    setAddress(root, path);
    return await mountViewer(root, new Viewer(replay, path), null, []);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return showPicker(root, `${file.name}: ${explain(error)}`);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Viewer} viewer
 * @param {string | null} id a stored game's
 * @param {string[]} wishes the rest of the address
 */
async function mountViewer(root, viewer, id, wishes) {
  const review = new Review(viewer, id);
  const plans = new Plans(viewer);
  const share = async () => shareLink(t("ending.share"), `/replay/record/${await pack(viewer.replay.record)}`);
  const save = () => saveFile(`${id ?? "game"}.transmuta`, viewer.replay.record);
  const { preset, rules, frames } = viewer.replay;
  const onlyPosition = frames.length === 0;
  const name = () => rulesName(preset, rules.name);
  const readRules = async () => go(`/rules/${preset && !rules.name ? preset : `custom/${await packRules(rules)}`}`);
  const table = await mountTable(root, {
    title: () => `${t("table.round", { round: viewer.view.state.round })} · ${name()}`,
    back: id ? `#/game/${id}` : undefined,
    banner: () =>
      onlyPosition
        ? (plans.told() ?? html`<p>${t("shell.position_alone")}</p>`)
        : html`<div class="replay-controls">
            ${plans.told() ?? review.verdict() ?? html`<p class="replay-told">${viewer.told()}</p>`}
            <div class="replay-track">${review.graph()}${viewer.scrubber()}</div>
            ${viewer.buttons()}
          </div>`,
    tools: () =>
      html`${onlyPosition ? nothing : review.button()}
        <button
          class="button ${onlyPosition ? "primary" : ""}"
          ?disabled=${viewer.view.state.winner !== null}
          @click=${() => playOn(viewer)}
        >
          ${t("replay.play_on")}
        </button>
        <button class="button square" aria-label=${t("table.download")} title=${t("table.download")} @click=${save}>
          ${icon("download")}
        </button>`,
    tabs: () => [...review.tabs(), ...plans.tabs()],
    menu: (view, close) =>
      html`<div class="menu-buttons" @click=${() => close()}>
          <button class="button" @click=${() => attempt(share())}>${icon("share")}${t("ending.share")}</button>
          <button class="button" @click=${() => showPosition(view)}>${icon("log")}${t("shell.copy_position")}</button>
          <button class="button" @click=${() => attempt(readRules())}>
            ${icon("book")}${t("shell.rules_named", { name: name() })}
          </button>
        </div>
        <p class="small muted">${t("replay.keys")}</p>`,
  });
  viewer.table = table;
  root.classList.add("replay");
  const leaving = new AbortController();
  await viewer.jump((wishes.includes("at") && Math.trunc(Number(wishes[wishes.indexOf("at") + 1]))) || 0);
  addEventListener("keydown", (event) => viewer.onKey(event), { signal: leaving.signal });
  redrawOnLanguage(root, () => setTitle(root, t("replay.heading")));
  if (wishes.includes("review")) void review.start();
  return () => {
    leaving.abort();
    review.cancel();
    plans.cancel();
    viewer.stop();
    table.destroy();
  };
}

/**
 * A new table takes over from the moment on show; the game that is replayed stays as it is.
 * @param {Viewer} viewer
 */
function playOn(viewer) {
  const { record, seats } = viewer.replay;
  const { to_act: player, round } = viewer.view.state;
  const named = seats.some((seat) => seat.kind === "bot" || seat.name);
  /** @type {import("../../transport/protocol.js").NewSeat[]} */
  const suggested = seats.map(({ player: number, kind, name, bot }) =>
    named && kind === "bot"
      ? { kind, bot }
      : named || number === player
        ? { kind: "human", name }
        : { kind: "bot", bot: "medium" },
  );
  viewer.stop();
  viewer.table.refresh();
  return askSeats(t("replay.play_on_from", { round }), { record, upto: viewer.at }, suggested);
}
