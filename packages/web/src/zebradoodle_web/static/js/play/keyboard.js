// The on-screen keyboard, drawn from the mode's alphabet.

import { byId, fill, make, set } from "../dom.js";
import { icon } from "../icons.js";
import { spokenSymbol } from "../tiles.js";
import { BACKSPACE, ENTER } from "./spelling.js";
import { isOpen } from "./boards.js";

const LONGEST_ROW = 13;
const MOST_ROWS = 5; // more than this scroll, above Enter and Backspace
const COMMANDS = 3; // keys' worth of room that Enter and Backspace take together

function wrapped(row) {
  const lines = Math.ceil(row.length / LONGEST_ROW);
  const each = Math.ceil(row.length / lines);
  return Array.from({ length: lines }, (_, line) => row.slice(line * each, (line + 1) * each));
}

export class Keyboard {
  #element = byId("keyboard");
  #keys = new Map();
  #rows;

  constructor(press) {
    // A clicked key must not take the focus, or the next Enter would press it again.
    this.#element.addEventListener("mousedown", (event) => event.preventDefault());
    this.#element.addEventListener("click", (event) => {
      const key = event.target.closest("[data-key]");
      if (key) press(key.dataset.key, event);
    });
  }

  set hidden(hidden) {
    this.#element.hidden = hidden;
  }

  layOut(symbolRows) {
    if (this.#rows === symbolRows.join(" ")) return;
    this.#rows = symbolRows.join(" ");
    this.#keys.clear();
    const rows = symbolRows
      .flatMap((row) => wrapped([...row]))
      .map((row) => row.map((symbol) => this.#key(symbol)));
    const longest = Math.max(10, ...rows.map((row) => row.length));
    const scrolls = rows.length > MOST_ROWS;
    const last = !scrolls && rows.at(-1).length + COMMANDS <= longest + 1 ? rows.pop() : [];
    const line = (...keys) => make("div.keys", {}, ...keys);
    fill(
      this.#element,
      make(
        scrolls ? "div.key-rows.scrolls" : "div.key-rows",
        {},
        rows.map((row) => line(row)),
      ),
      line(command(ENTER, "enter"), last, command(BACKSPACE, "back")),
    );
    this.#element.style.setProperty("--keys", Math.max(longest, last.length + COMMANDS));
    this.#element.style.setProperty("--lines", Math.min(rows.length + 1, MOST_ROWS));
  }

  /** A key takes its mark from the board in focus, or else has a dot for each board. */
  draw({ boards }, focus, columns) {
    const open = boards.filter(isOpen);
    const only =
      boards[focus] ?? (boards.length === 1 ? boards[0] : open.length === 1 ? open[0] : null);
    const across = boards.length <= 4 && columns ? columns : Math.ceil(Math.sqrt(boards.length));
    this.#element.style.setProperty("--dot-columns", across);
    this.#element.classList.toggle("dotted", !only);
    for (const [symbol, key] of this.#keys) {
      const marks = boards.map((board) => (isOpen(board) ? board.keys[symbol] : "closed"));
      const ruledOut = marks.every((mark) => mark === "absent" || mark === "closed");
      const mark = only ? only.keys[symbol] : ruledOut ? "absent" : null;
      const dotted = !only && !ruledOut && marks.some((each) => each && each !== "closed");
      set(key, "data-mark", mark);
      set(
        key,
        "aria-label",
        [spokenSymbol(symbol), dotted ? where(marks) : mark].filter(Boolean).join(", "),
      );
      fill(
        key,
        symbol,
        dotted &&
          make(
            "span.dots",
            {},
            marks.map((dot) => make("i", { "data-dot": dot })),
          ),
      );
    }
  }

  #key(symbol) {
    const key = make("button.key", { type: "button", "data-key": symbol }, symbol);
    this.#keys.set(symbol, key);
    return key;
  }
}

function command(key, picture) {
  return make(
    "button.key.command",
    { type: "button", "data-key": key, "aria-label": key },
    icon(picture),
  );
}

function where(marks) {
  const boardsWith = (mark) => marks.flatMap((each, index) => (each === mark ? [index + 1] : []));
  return ["correct", "present"]
    .filter((mark) => marks.includes(mark))
    .map((mark) => `${mark} on board ${boardsWith(mark).join(", ")}`)
    .join("; ");
}
