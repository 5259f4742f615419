import { html } from "./html.js";

const STROKES = {
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  check: "M5 13l5 5L19 7",
  sound: "M4 10v4h4l5 4V6l-5 4zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
  mute: "M4 10v4h4l5 4V6l-5 4zM17 10l4 4M21 10l-4 4",
  log: "M8 7h12M8 12h12M8 17h12M4 7h.1M4 12h.1M4 17h.1",
  skip: "M5 6l7 6-7 6zM12 6l7 6-7 6z",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  people: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 19a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14a6 6 0 0 1 3 5",
  flask: "M9 4h6M10 4v6l-5 9a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1l-5-9V4M7.5 15h9",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  info: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 11v5M12 8h.1",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  duel: "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  walk: "M4 12h15M14 6l6 6-6 6",
  gate: "M6 20V10a6 6 0 0 1 12 0v10M3 20h18M12 4v16",
  altar: "M5 10h14M8 10v10M16 10v10M5 20h14M12 7c-2-1.5-1-3 0-4 1 1 2 2.5 0 4",
  store: "M4 10h16v9H4zM4 10l2-5h12l2 5M12 13v2",
  spark: "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  share: "M12 15V4M8 8l4-4 4 4M7 11H5v9h14v-9h-2",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  puzzle: "M5 8h4a2.5 2.5 0 1 1 5 0h4v4a2.5 2.5 0 1 1 0 5v3H5z",
  trophy: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l2 1H4zM10 21h4",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;
}
