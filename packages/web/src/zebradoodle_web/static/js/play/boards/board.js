// One board: its played rows, the row being typed, and the blank ones.

import { fill, make, set } from "../../dom.js";
import { icon } from "../../icons.js";
import { say } from "../../language.js";
import { lettersIn, wordsOf } from "../../row-shape.js";
import { cellParts, headings, markedRow } from "../../tiles.js";
import { ranges } from "../ranges.js";
import { isOpen, rowOf } from "../scene.js";
import { BLANK } from "../typing/spelling.js";

const LONGEST_NOTE = 3; // characters that fit in the corner of a tile

export class Board {
  /** Which of the game's boards this shows. */
  number;
  #shape;
  #head = make("div.board-head", { "aria-hidden": true });
  #played = make("div");
  #unplayed = make("div", { "aria-hidden": true });
  #drawn = [];

  /**
   * `shape` is the `rowShape`, with `width`, `given`, `same_width`, `columns` and `partial`.
   * A tap calls `tapped(number, onCurrentRow)`.
   */
  constructor(shape, tapped) {
    this.#shape = shape;
    const parts = [this.#head, headings(shape.columns, shape), this.#played, this.#unplayed];
    const click = ({ target }) => tapped(this.number, Boolean(target.closest(".current")));
    this.element = make("div.board", { role: "group", click }, parts);
  }

  get currentRow() {
    return this.#unplayed.querySelector(".current");
  }

  /** Draws these `lines` of the grid, and blank rows up to `rows` in all. */
  draw(grid, { legend, lines, rows, reveal }) {
    this.number = grid.number;
    set(this.element, "data-state", grid.state);
    set(this.element, "aria-label", grid.label);
    this.#drawHead(grid, legend);
    this.#drawPlayed(lines, legend, reveal);
    lines.forEach((line, row) => {
      for (const tile of this.#played.children[row].querySelectorAll(".word .tile")) {
        const place = tile.style.getPropertyValue("--place");
        set(tile, "data-target", `board:${grid.number}:${grid.lines.indexOf(line)}:${place}`);
      }
    });
    // An empty frame would not look like a board, so there is always a row.
    const least = isOpen(grid) || !lines.length ? 1 : 0;
    this.#drawUnplayed(Math.max(rows - lines.length, least), grid);
  }

  /** `typed` is the draft, and any typed ahead of it: each has `faces`, `text` and `next`. */
  type(typed) {
    const { given, same_width } = this.#shape;
    const open = Boolean(this.currentRow);
    [...this.#unplayed.children].forEach((row, line) => {
      const draft = open ? typed[line] : undefined;
      for (const tile of row.querySelectorAll(".word > .tile")) {
        const place = Number(tile.dataset.place);
        const face = same_width ? draft?.faces[place] : draft?.text;
        write(tile, face ?? given[place] ?? "");
        tile.classList.toggle("typed", Boolean(face));
        tile.classList.toggle("left-blank", face === BLANK);
        tile.classList.toggle("next", line === typed.length - 1 && place === draft?.next);
      }
      const caption = row.querySelector(".caption");
      if (caption) caption.textContent = draft?.text ?? "";
    });
  }

  #drawHead({ number, state, answer, lines, unplaced }, legend) {
    const found = unplaced.join("");
    const solvedIn = this.#shape.partial ? answer : say("in {turns:,}", { turns: lines.length });
    const notes = {
      solved: [icon("tick"), solvedIn],
      locked: icon("lock"),
      open: found && make("i", legend.look("present"), found),
      missed: answer,
    };
    const note = make("span", notes[state]);
    note.style.setProperty("--letters", lettersIn(note.textContent) || 1);
    fill(this.#head, make("b", number), note);
  }

  #drawPlayed(lines, legend, reveal) {
    const rows = lines.map((line) => rowOf(line, this.#shape.given));
    const wanted = rows.map((row) => JSON.stringify(row));
    const differs = this.#drawn.findIndex((row, line) => row !== wanted[line]);
    const kept = differs < 0 ? this.#drawn.length : differs;
    [...this.#played.children].slice(kept).forEach((row) => row.remove());
    for (let line = kept; line < rows.length; line += 1) {
      const row = markedRow(rows[line], legend, this.#shape);
      row.classList.toggle("turning", reveal && line >= this.#drawn.length);
      this.#played.append(row);
    }
    if (!reveal) for (const row of this.#played.children) row.classList.remove("turning");
    this.#drawn = wanted;
  }

  #drawUnplayed(rows, { state, placed, possible }) {
    const unplayed = this.#unplayed;
    // Taken from the top, so that a row typed ahead moves up without popping again.
    while (unplayed.children.length > rows) unplayed.firstChild.remove();
    while (unplayed.children.length < rows) unplayed.append(this.#blankRow());
    [...unplayed.children].forEach((row, line) => {
      const current = state === "open" && line === 0;
      row.className = current ? "row current" : "row blank";
      for (const tile of row.querySelectorAll("[data-place]")) {
        const { place } = tile.dataset;
        const range = possible[place] ? ranges(possible[place]).replace(" ", "") : "";
        const note = placed[place] ?? (range && range.length <= LONGEST_NOTE ? range : null);
        set(tile, "data-ghost", current && note);
        tile.classList.toggle("undecided", current && !placed[place]);
      }
    });
  }

  #blankRow() {
    const { width, given, same_width, cells, captioned } = this.#shape;
    const tile = (place) =>
      make(given[place] ? "span.tile.given" : "span.tile", { "data-place": place });
    const words = same_width
      ? wordsOf(given, width).map((places) => make("span.word", places.map(tile)))
      : make("span.word.free", make("span.tile.name"));
    const beside = Array.from({ length: cells }, () => make("span.tile.cell"));
    return make("div.row", words, captioned && make("span.caption"), cellParts(beside));
  }
}

function write(tile, text) {
  if (tile.textContent === text) return;
  tile.textContent = text;
  tile.style.setProperty("--letters", lettersIn(text) || 1);
}
