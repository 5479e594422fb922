// All the boards, in the part of the page that may scroll.

import { byId, fill, make, set } from "../dom.js";
import { wantsMotion } from "../status.js";
import { Board } from "./board.js";
import { arrange, GAP } from "./layout.js";

const PADDING = { across: 12, down: 12 };
// Up to this many boards keep their places when solved, as their keys' dots do.
const FEW = 4;

export const isOpen = (board) => !board.solved && !board.locked;

export class Boards {
  #element = byId("table");
  #grid = make("div.boards", { "--gap": `${GAP}px` });
  #boards = [];
  #shape;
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
    const { view, settled, focus } = scene;
    this.#deal(view);
    const { shown, answerOnly } = folding(settled, focus);
    const rows = view.guesses.length + (settled.status === "playing" ? 1 : 0);
    this.#arrange(view, Math.min(rows, view.budget ?? rows), shown.filter(Boolean).length);
    const { folds } = this.#layout;
    this.#boards.forEach((board, index) => {
      board.element.hidden = folds && !shown[index];
      board.element.classList.toggle("focused", index === focus);
      const options = { reveal: view !== settled, answerOnly: folds && answerOnly[index] };
      board.draw(view, folds ? 0 : this.#layout.rows, options);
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
    this.#boards[index].element.scrollIntoView({ block: "nearest", behavior: glide() });
  }

  /** Scrolls no more than it takes for the player to see what they type. */
  showTyping() {
    const view = this.#element.getBoundingClientRect();
    const focused = this.#boards[this.#scene?.focus];
    const distances = (focused?.currentRow ? [focused] : this.#boards)
      .filter((board) => board.currentRow && !board.element.hidden)
      .map((board) => board.currentRow.getBoundingClientRect())
      .map((row) => Math.max(0, row.bottom + GAP - view.bottom) || Math.min(0, row.top - view.top));
    const [least] = distances.sort((a, b) => Math.abs(a) - Math.abs(b));
    if (least) this.#element.scrollBy({ top: least });
  }

  #deal({ id, width, boards }) {
    const shape = `${id} ${width} ${boards.length}`;
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#layout = undefined;
    this.#boards = boards.map((_, index) => new Board(index, width));
    this.#boards.forEach(({ element }, index) => {
      element.addEventListener("click", (event) => {
        this.#events.tapped(index, Boolean(event.target.closest(".current")));
      });
    });
    this.#grid.classList.toggle("several", boards.length > 1);
    fill(
      this.#grid,
      this.#boards.map((board) => board.element),
    );
  }

  #arrange({ boards, width, budget }, rows, open) {
    const room = {
      width: this.#element.clientWidth - PADDING.across,
      height: this.#element.clientHeight - PADDING.down,
    };
    const game = { boards: boards.length, open, width, budget, rows };
    const { columns, across, down, folds } = (this.#layout = arrange(
      room,
      game,
      this.#layout?.columns,
    ));
    const { style } = this.#grid;
    style.setProperty("--columns", columns);
    style.setProperty("--across", `${Math.floor(across)}px`);
    style.setProperty("--down", `${Math.floor(down)}px`);
    set(this.#grid, "data-folds", folds);
  }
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
