// Until the API replies, the page shows blank boards in the mode's shape, as far as that is known.

import { localStore } from "../browser-storage.js";
import { asked } from "../links.js";
import { boardsOf } from "./scene.js";

const UNKNOWN = { width: null, height: 1, shown: 1, total: 1 };
const USUAL_WIDTH = 5;
// A lesson has no boards, whatever the game of its list.
const IS_LESSON = asked("lesson") !== null;

/** A static site, whose first reply is slow, tells the shape in the page itself. */
export function knownShape(mode) {
  if (IS_LESSON) return {};
  const previewed = JSON.parse(document.querySelector("meta[name=preview]")?.content ?? null);
  return previewed ?? localStore.get(`shape:${mode}`) ?? UNKNOWN;
}

export function keepShape(view, keyboard) {
  if (IS_LESSON) return;
  const { width, height, total, grids = [] } = boardsOf(view) ?? {};
  const shape = { width, height, total, shown: grids.length, columns: grids[0]?.columns };
  localStore.set(`shape:${view.mode}`, { ...shape, title: view.title, keyboard });
}

/** A view of that `shape`. Where the width is unknown, a row has room for the tiles `typed`. */
export function sketch({ title, width, height, shown, total, columns = [], keyboard }, typed = 0) {
  const unknown = { keys: {}, placed: [], unplaced: [], possible: [] };
  const grid = (_, slot) => ({ number: slot + 1, state: "open", lines: [], columns, ...unknown });
  const boards = {
    kind: "boards",
    grids: Array.from({ length: shown }, grid),
    width: width ?? Math.max(USUAL_WIDTH, typed),
    height,
    total,
    given: [],
    same_width: !keyboard?.completions.length,
  };
  const scene = {
    caption: [],
    parts: shown ? [boards] : [],
    input: shown ? { kind: "typing", keys: {} } : null,
    buttons: [],
    legend: [],
    news: [],
    direction: keyboard?.direction,
  };
  return { id: "", title, open: true, guesses: [], scene };
}
