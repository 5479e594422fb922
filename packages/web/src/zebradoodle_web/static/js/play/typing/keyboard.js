// The on-screen keyboard, drawn from the mode's alphabet.

import { byId, fill, make, set } from "../../dom.js";
import { icon } from "../../icons.js";
import { say } from "../../language.js";
import { evenly, lettersIn } from "../../row-shape.js";
import { spokenSymbol } from "../../tiles.js";
import { boardsOf, isOpen } from "../scene.js";
import { BACKSPACE, BLANK, ENTER } from "./spelling.js";

const LONGEST_ROW = 13;
const MOST_ROWS = 8; // with more than this they scroll, above Enter and Backspace
const SCROLLING_LINES = 5;
const COMMANDS = 3; // keys' worth of room that Enter and Backspace take together

/** A key that joins the tile before it is drawn on a dotted circle, as keyboards do. */
const faceOf = (key) => (key === " " ? "␣" : /^\p{M}/u.test(key) ? `◌${key}` : key);

export class Keyboard {
  #element = byId("keyboard");
  #keys = new Map();
  #rows;

  constructor(press) {
    this.#element.addEventListener("click", (event) => {
      const key = event.target.closest("[data-key]");
      if (key) press(key.dataset.key);
    });
  }

  set hidden(hidden) {
    this.#element.hidden = hidden;
  }

  /** `keyRows` are lists of keys. The key for a `blank` goes where there is most room. */
  layOut(keyRows, blank) {
    if (this.#rows === JSON.stringify([keyRows, blank])) return;
    this.#rows = JSON.stringify([keyRows, blank]);
    this.#keys.clear();
    const rows = keyRows
      .flatMap((row) => evenly(row, LONGEST_ROW))
      .map((row) => row.map((symbol) => this.#key(symbol)));
    const longest = Math.max(rows.length > 2 ? 10 : 6, ...rows.map((row) => row.length));
    const scrolls = rows.length > MOST_ROWS;
    const last = !scrolls && rows.at(-1).length + COMMANDS <= longest + 1 ? rows.pop() : [];
    const roomiest = rows.findLast((row) => row.length < longest) ?? last;
    if (blank) roomiest.push(blankKey());
    const line = (keys) => make("div.keys", keys);
    const enter = command(ENTER, "enter", say("Enter"));
    const backspace = command(BACKSPACE, "back", say("Backspace"));
    const upper = make(
      scrolls ? "div.key-rows.stack.scrolls" : "div.key-rows.stack",
      rows.map(line),
    );
    fill(this.#element, upper, line([enter, last, backspace]));
    const lines = scrolls ? SCROLLING_LINES : rows.length + 1;
    this.#element.style.setProperty("--keys", Math.max(longest, last.length + COMMANDS));
    this.#element.style.setProperty("--lines", lines);
    this.#element.classList.toggle("crowded", lines > SCROLLING_LINES);
  }

  /**
   * A key takes its mark from the `only` board in focus, or else the one that all boards agree on.
   * Where they differ, it has a dot for each board that is shown.
   * `possible` are the tiles still open for the place being typed, in a mode that tells them.
   */
  draw(view, { only, legend, columns, possible }) {
    const boards = boardsOf(view).grids;
    const across = boards.length <= 4 && columns ? columns : Math.ceil(Math.sqrt(boards.length));
    this.#element.style.setProperty("--dot-columns", across);
    for (const [symbol, key] of this.#keys) {
      const marks = boards.map((board) => (isOpen(board) ? board.keys[symbol] : "closed"));
      const notHere = possible && !possible.some((tile) => tile.includes(symbol));
      const mark = notHere ? "absent" : (only?.keys[symbol] ?? view.scene.input.keys[symbol]);
      const dotted = !only && !mark && marks.some((each) => each && each !== "closed");
      const known = dotted ? where(marks, view, legend) : legend.label(mark);
      const told = notHere ? say("not in this place") : known;
      legend.paint(key, mark);
      set(key, "aria-label", [spokenSymbol(symbol), told].filter(Boolean).join(", "));
      fill(key, faceOf(symbol), dotted && legend.dots(marks));
    }
  }

  #key(symbol) {
    const names = { "data-key": symbol, "data-target": `key:${symbol}` };
    const attributes = { type: "button", ...names, "--letters": lettersIn(symbol) || 1 };
    const key = make("button.key", attributes, faceOf(symbol));
    this.#keys.set(symbol, key);
    return key;
  }
}

function command(key, picture, label) {
  const attributes = { type: "button", "data-key": key, "aria-label": label };
  return make("button.key.command", attributes, icon(picture));
}

function blankKey() {
  const attributes = { type: "button", "data-key": BLANK, "aria-label": say("Blank") };
  return make("button.key.blank-key", attributes, BLANK);
}

function where(marks, view, legend) {
  const boardsWith = (mark) =>
    boardsOf(view).grids.flatMap(({ number }, slot) => (marks[slot] === mark ? [number] : []));
  return view.scene.legend
    .filter(({ name }) => name !== "absent" && marks.includes(name))
    .map(({ name }) =>
      say("{mark} on board {boards}", {
        mark: legend.label(name),
        boards: boardsWith(name).join(", "),
      }),
    )
    .join("; ");
}
