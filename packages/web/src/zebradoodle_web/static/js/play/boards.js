// All the boards, in the part of the page that may scroll.

import { byId, fill, make, set } from "../dom.js";
import { isMarked } from "../legend.js";
import { rowShape } from "../row-shape.js";
import { wantsMotion } from "../status.js";
import { Board } from "./board.js";
import { arrange, GAP } from "./layout.js";
import { isOpen, isPartial, rowOf } from "./view.js";

const PADDING = { across: 12, down: 12 };
// Up to this many boards keep their places when solved, as their keys' dots do.
const FEW = 4;
// Where only some boards are shown, each may have hundreds of rows. Unless chosen, it shows these.
const BRIEF = 4;

export class Boards {
  #element = byId("table");
  #grid = make("div.boards", { "--gap": `${GAP}px` });
  #boards = [];
  #dealt;
  #scene;
  #typed = [];
  #layout;
  #events;

  /** `events` has `tapped(index, onCurrentRow)` and `resized()`. */
  constructor(events) {
    this.#events = events;
    fill(this.#element, this.#grid);
    new ResizeObserver(() => this.#scene && events.resized()).observe(this.#element);
  }

  /** How many columns the boards stand in, if every board is in its own place. */
  get fixedColumns() {
    return this.#boards.every((board) => !board.element.hidden) ? this.#layout.columns : null;
  }

  /** `settled` is the view from before any tiles that are still turning. */
  draw(scene) {
    this.#scene = scene;
    const { view, settled, focus, legend, captioned } = scene;
    const brief = isPartial(view);
    const shape = shapeOf(view, captioned);
    this.#deal(view, shape);
    const { shown, answerOnly } = folding(settled, focus);
    const played = brief ? Math.min(BRIEF, view.guesses.length) : view.guesses.length;
    const rows = played + (settled.status === "playing" ? 1 : 0);
    const open = view.shown.filter((index) => shown[index]).length;
    this.#arrange(view, shape, Math.min(rows, view.budget ?? rows), open);
    const { folds } = this.#layout;
    this.#boards.forEach((board, slot) => {
      const index = view.shown[slot];
      const all = view.boards[index].rows;
      board.element.hidden = folds && !shown[index];
      board.element.classList.toggle("focused", index === focus);
      board.draw(view, index, {
        legend,
        turns: brief && index !== focus ? mostTelling(all) : [...all.keys()],
        rows: folds ? 0 : this.#layout.rows,
        reveal: view !== settled,
        answerOnly: folds && answerOnly[index],
      });
      board.type(this.#typed);
    });
    if (view === settled) {
      for (const row of this.#grid.querySelectorAll(".turning")) row.classList.remove("turning");
    }
  }

  type(typed) {
    this.#typed = typed;
    for (const board of this.#boards) board.type(typed);
  }

  shake() {
    if (wantsMotion()) for (const board of this.#boards) board.shake();
  }

  scroll(lines) {
    this.#element.scrollBy({ top: lines * 0.4 * this.#element.clientHeight, behavior: glide() });
  }

  jumpTo(index) {
    this.#board(index).element.scrollIntoView({ block: "nearest", behavior: glide() });
  }

  /** Scrolls no more than it takes for the player to see what they type. */
  showTyping() {
    const view = this.#element.getBoundingClientRect();
    const focused = this.#board(this.#scene?.focus);
    const distances = (focused?.currentRow ? [focused] : this.#boards)
      .filter((board) => board.currentRow && !board.element.hidden)
      .map((board) => board.currentRow.getBoundingClientRect())
      .map((row) => Math.max(0, row.bottom + GAP - view.bottom) || Math.min(0, row.top - view.top));
    const [least] = distances.sort((a, b) => Math.abs(a) - Math.abs(b));
    if (least) this.#element.scrollBy({ top: least });
  }

  #board(index) {
    return this.#boards.find((board) => board.index === index);
  }

  #deal({ id, shown }, shape) {
    const dealt = JSON.stringify([id, shown.length, shape]);
    if (dealt === this.#dealt) return;
    this.#dealt = dealt;
    this.#layout = undefined;
    this.#boards = shown.map(() => new Board(shape));
    for (const board of this.#boards) {
      board.element.addEventListener("click", (event) => {
        this.#events.tapped(board.index, Boolean(event.target.closest(".current")));
      });
    }
    fill(
      this.#grid,
      this.#boards.map((board) => board.element),
    );
  }

  #arrange({ boards, shown, budget }, { parts, columns, cell, word }, rows, open) {
    const room = {
      width: this.#element.clientWidth - PADDING.across,
      height: this.#element.clientHeight - PADDING.down,
    };
    const several = boards.length > 1;
    const game = {
      several,
      boards: shown.length,
      open,
      parts,
      headed: columns.length > 0,
      budget,
      rows,
    };
    const layout = (this.#layout = arrange(room, game, this.#layout?.columns));
    const [across, down] = [layout.across, layout.down].map((size) => `${Math.floor(size)}px`);
    const sizes = { columns: layout.columns, row: layout.width, cell, word, across, down };
    for (const [name, size] of Object.entries(sizes))
      this.#grid.style.setProperty(`--${name}`, size);
    this.#grid.classList.toggle("several", several);
    this.#grid.classList.toggle("wraps", layout.lines > 1);
    set(this.#grid, "data-folds", layout.folds);
  }
}

function shapeOf(view, captioned) {
  const { width, given, same_width, columns, boards, shown } = view;
  const rows = shown.flatMap((index) =>
    [...boards[index].rows.keys()].map((turn) => rowOf(view, boards[index], turn)),
  );
  return { width, given, same_width, columns, ...rowShape(view, rows, captioned) };
}

/** The turns of the latest row and of those that found the most, in order. */
function mostTelling(rows) {
  const worth = (mark) => (mark === "correct" ? 3 : isMarked(mark) && mark !== "absent" ? 2 : 0);
  const found = rows.map((marks) => marks.reduce((sum, mark) => sum + worth(mark), 0));
  found[rows.length - 1] = Infinity;
  const best = [...rows.keys()].sort((a, b) => found[b] - found[a]).slice(0, BRIEF);
  return best.sort((a, b) => a - b);
}

const glide = () => (wantsMotion() ? "smooth" : "auto");

/** Which boards show when room is short, and which of those show only their answer. */
function folding({ boards, status }, focus) {
  const over = status !== "playing";
  const open = boards.filter(isOpen).length;
  const keepPlaces = boards.length <= FEW && open > 1 && !boards.some((board) => board.locked);
  return {
    shown: boards.map((board, i) => over || !open || keepPlaces || isOpen(board) || i === focus),
    answerOnly: boards.map((board, i) => !over && board.solved && i !== focus),
  };
}
