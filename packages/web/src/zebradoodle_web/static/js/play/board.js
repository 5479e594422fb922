// One board: its played rows, the row being typed, and the blank ones.

import { fill, make, set } from "../dom.js";
import { icon } from "../icons.js";
import { markedRow } from "../tiles.js";
import { boardState } from "./speech.js";

const SHAKE = [0, -7, 7, -5, 5, -2, 0].map((x) => ({ transform: `translateX(${x}px)` }));

export class Board {
  #index;
  #width;
  #head = make("div.board-head", { "aria-hidden": true });
  #played = make("div");
  #unplayed = make("div", { "aria-hidden": true });
  #drawn = [];

  constructor(index, width) {
    this.#index = index;
    this.#width = width;
    this.element = make("div.board", { role: "group" }, this.#head, this.#played, this.#unplayed);
  }

  get currentRow() {
    return this.#unplayed.querySelector(".current");
  }

  /** Draws `rows` rows in all, or only the played ones if there are more of those. */
  draw(view, rows, { reveal, answerOnly }) {
    const board = view.boards[this.#index];
    const open = view.status === "playing" && !board.solved && !board.locked;
    const state = board.solved ? "solved" : board.locked ? "locked" : open ? "open" : "missed";
    set(this.element, "data-state", state);
    set(this.element, "aria-label", boardState(view, this.#index));
    this.element.classList.toggle("answer-only", answerOnly);
    this.#drawHead(board, state);
    this.#drawPlayed(view.guesses, board.rows, reveal);
    // It is its rows that give a board its width, so it always has one.
    const least = open || !board.rows.length ? 1 : 0;
    this.#drawUnplayed(Math.max(rows - board.rows.length, least), open, board.placed);
  }

  /** `typed` is the draft, and any rows typed ahead of it. */
  type(typed) {
    if (!this.currentRow) return;
    [...this.#unplayed.children].forEach((row, line) => {
      [...row.children].forEach((tile, place) => {
        const symbol = typed[line]?.[place] ?? "";
        if (tile.textContent !== symbol) tile.textContent = symbol;
      });
    });
  }

  shake() {
    this.currentRow?.animate(SHAKE, 380);
  }

  #drawHead(board, state) {
    const notes = {
      solved: [icon("tick"), `in ${board.rows.length}`],
      locked: icon("lock"),
      open: board.unplaced.map((symbol) => make("i", { "data-mark": "present" }, symbol)),
      missed: board.answer,
    };
    const note = state === "locked" && board.answer ? board.answer : notes[state];
    fill(this.#head, make("b", {}, this.#index + 1), make("span", {}, note));
  }

  #drawPlayed(guesses, rows, reveal) {
    const wanted = rows.map((marks, turn) => `${guesses[turn]} ${marks}`);
    const differs = this.#drawn.findIndex((row, turn) => row !== wanted[turn]);
    const kept = differs < 0 ? this.#drawn.length : differs;
    [...this.#played.children].slice(kept).forEach((row) => row.remove());
    for (let turn = kept; turn < rows.length; turn += 1) {
      const row = markedRow(guesses[turn], rows[turn]);
      row.classList.toggle("turning", reveal);
      this.#played.append(row);
    }
    this.#drawn = wanted;
  }

  #drawUnplayed(rows, open, placed) {
    const unplayed = this.#unplayed;
    // Taken from the top, so that a row typed ahead moves up without popping again.
    while (unplayed.children.length > rows) unplayed.firstChild.remove();
    while (unplayed.children.length < rows) {
      unplayed.append(
        make(
          "div.row",
          {},
          Array.from({ length: this.#width }, () => make("span.tile")),
        ),
      );
    }
    [...unplayed.children].forEach((row, line) => {
      const current = open && line === 0;
      row.className = current ? "row current" : "row blank";
      [...row.children].forEach((tile, place) => {
        set(tile, "data-ghost", current && placed[place]);
        if (!open) tile.textContent = "";
      });
    });
  }
}
