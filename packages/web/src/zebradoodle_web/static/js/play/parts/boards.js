// The boards that typing goes into, and the choice of one of them to look at.

import { byId, fill, hasTouchScreen, make, shake, update, wantsMotion } from "../../dom.js";
import { say } from "../../language.js";
import { isMarked } from "../../legend.js";
import { rowShape } from "../../row-shape.js";
import { announce, toast } from "../../toast.js";
import { Board } from "../boards/board.js";
import { arrange, GAP } from "../boards/layout.js";
import { Strip } from "../boards/strip.js";
import { boardsOf, isOpen, isPartial, partsOf } from "../scene.js";
import { hasSyllables } from "../typing/syllables.js";

const PADDING = 12;
const TURN = 320; // milliseconds for one tile, as in tiles.css
const HOP = 350; // and for a row that solves its board
// Up to this many boards keep their places when solved, as their keys' dots do.
const FEW = 4;
// Where only some boards are shown, each may have hundreds of rows. Unless chosen, it shows these.
const BRIEF = 4;

const table = byId("table");

export class Boards {
  element = make("div.boards", { "--gap": `${GAP}px` });
  #screen;
  #strip = new Strip((number) => this.#toggle(number));
  #boards = [];
  #grids = []; // of the settled view
  #focus = null; // the number of the chosen board
  #dealt;
  #typed = [];
  #layout;

  constructor(screen) {
    this.#screen = screen;
  }

  /** The one grid that the keys speak for, if they do not speak for several. */
  get inFocus() {
    const candidates = this.#grids.length > 1 ? this.#grids.filter(isOpen) : this.#grids;
    return this.#grid(this.#focus) ?? (candidates.length === 1 ? candidates[0] : null);
  }

  /** How many columns the boards stand in, if every board is in its own place. */
  get fixedColumns() {
    return this.#boards.every((board) => !board.element.hidden) ? this.#layout.columns : null;
  }

  /** Readies the rows that a move has added. Returns the milliseconds for which they will turn. */
  turn(before, after) {
    if (this.#grid(this.#focus)?.state !== "open") this.#focus = null;
    const [was, part] = [before, after].map(boardsOf);
    if (!was || !part || after.guesses.length < before.guesses.length) return 0;
    // Where boards come and go at each guess, there is no row to watch.
    if (isPartial(part) && part.just_solved && after.open) toast(part.just_solved);
    const grew = part.grids.some(({ lines }, slot) => lines.length > was.grids[slot]?.lines.length);
    if (isPartial(part) || !grew || !wantsMotion()) return 0;
    const tiles = Math.max(1, ...part.grids.map(({ lines }) => lines.at(-1)?.tiles.length ?? 0));
    const sweep = part.total > 1 ? 300 : 520;
    this.element.style.setProperty("--stagger", `${sweep / tiles}ms`);
    const solved = ({ grids }) => grids.filter(({ state }) => state === "solved").length;
    return sweep + TURN + (solved(part) > solved(was) ? HOP : 0);
  }

  draw({ view, settled, legend }) {
    const [part, resting] = [view, settled].map(boardsOf);
    this.#follow(resting?.grids ?? []);
    this.#strip.draw(resting, this.#focus, legend);
    if (!part || !resting) return;
    const shape = this.#deal(view.id, part);
    const { shown, answerOnly } = folding(settled, this.#focus);
    const { folds, rows } = this.#arrange(part, shape, settled, shown.filter(Boolean).length);
    part.grids.forEach((grid, slot) => {
      const [board, focused] = [this.#boards[slot], grid.number === this.#focus];
      board.element.hidden = folds && !shown[slot];
      board.element.classList.toggle("focused", focused);
      board.element.classList.toggle("answer-only", folds && answerOnly[slot]);
      board.draw(grid, {
        legend,
        lines: isPartial(part) && !focused ? mostTelling(grid.lines) : grid.lines,
        rows: folds ? 0 : rows,
        reveal: view !== settled,
      });
      board.type(this.#typed);
    });
  }

  type(typed) {
    this.#typed = typed;
    for (const board of this.#boards) board.type(typed);
  }

  shake() {
    shake(this.#boards.map((board) => board.currentRow));
  }

  scroll(lines) {
    table.scrollBy({ top: lines * 0.4 * table.clientHeight, behavior: glide() });
  }

  /** Scrolls no more than it takes for the player to see what they type, and the parts below. */
  showTyping() {
    const view = table.getBoundingClientRect();
    const below = this.element.nextSibling && table.lastChild.getBoundingClientRect();
    const distance = (row) => {
      const hidden = Math.max(0, (below ?? row).bottom + GAP - view.bottom);
      return Math.min(hidden, row.top - view.top);
    };
    const focused = this.#board(this.#focus);
    const [least] = (focused?.currentRow ? [focused] : this.#boards)
      .filter((board) => board.currentRow && !board.element.hidden)
      .map((board) => distance(board.currentRow.getBoundingClientRect()))
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    if (least) table.scrollBy({ top: least });
  }

  /** A solved board may be looked at, but its keys say nothing of the guess to come. */
  leaveSolved() {
    if (this.#focus !== null && !isOpen(this.#grid(this.#focus))) this.choose(null);
  }

  /** `number` is null for all boards. */
  choose(number) {
    this.#focus = number;
    this.#screen.draw();
    this.#board(number)?.element.scrollIntoView({ block: "nearest", behavior: glide() });
    this.#strip.jumpTo(number);
  }

  step(by) {
    if (this.#grids.length < 2) return;
    const grids = this.#grids.filter((grid) => isOpen(grid) || grid.number === this.#focus);
    const stops = [null, ...grids.map((grid) => grid.number)];
    this.choose(stops.at((stops.indexOf(this.#focus) + by) % stops.length));
    announce(this.#grid(this.#focus)?.label ?? say("All boards"));
  }

  #grid(number) {
    return this.#grids.find((grid) => grid.number === number);
  }

  #board(number) {
    return this.#boards.find((board) => board.number === number);
  }

  #toggle(number) {
    this.choose(number === this.#focus ? null : number);
  }

  /** The choice of a board ends when that board closes, or is no longer shown. */
  #follow(grids) {
    const before = this.#grid(this.#focus);
    this.#grids = grids;
    if (before?.state !== this.#grid(this.#focus)?.state) this.#focus = null;
  }

  /** Makes new boards for another game, or for rows of another shape. Returns that shape. */
  #deal(id, part) {
    const { width, given, same_width, grids } = part;
    const row = { width, given, same_width, columns: grids[0].columns };
    const lines = grids.flatMap((grid) => grid.lines);
    const captioned = hasSyllables(this.#screen.keyboard);
    const shape = { ...row, ...rowShape(row, lines, captioned), partial: isPartial(part) };
    const dealt = JSON.stringify([id, grids.length, shape]);
    if (dealt === this.#dealt) return shape;
    this.#dealt = dealt;
    this.#layout = undefined;
    this.#boards = grids.map(() => new Board(shape, (...tap) => this.#tapped(...tap)));
    fill(
      this.element,
      this.#boards.map((board) => board.element),
    );
    return shape;
  }

  #tapped(number, onCurrentRow) {
    if (this.#grids.length > 1) this.#toggle(number);
    else if (onCurrentRow && hasTouchScreen()) return this.#screen.input?.showDeviceKeyboard();
    this.#screen.input?.focus();
  }

  #arrange(part, { parts, columns, cell, word }, settled, open) {
    const most = Math.max(...part.grids.map(({ lines }) => lines.length));
    const rows = (isPartial(part) ? Math.min(BRIEF, most) : most) + (settled.open ? 1 : 0);
    const game = {
      several: part.total > 1,
      boards: part.grids.length,
      open,
      parts,
      headed: columns.length > 0,
      budget: part.height,
      rows: Math.min(rows, part.height ?? rows),
      beside: partsOf(settled, "grid").flatMap(({ lines }) => lines).length,
    };
    const layout = (this.#layout = arrange(room(), game, this.#layout?.columns));
    const sizes = {
      "--columns": layout.columns,
      "--row": layout.width,
      "--cell": cell,
      "--word": word,
    };
    update(this.element, { ...sizes, "data-folds": layout.folds });
    for (const side of ["across", "down"])
      table.style.setProperty(`--board-${side}`, `${Math.floor(layout[side])}px`);
    this.element.classList.toggle("several", game.several);
    this.element.classList.toggle("wraps", layout.lines > 1);
    return layout;
  }
}

const glide = () => (wantsMotion() ? "smooth" : "auto");

/** What is left for tiles, once the parts that have none are drawn. */
function room() {
  const others = [...table.querySelectorAll(":scope > :not(.boards, .grid)")];
  const taken = others.reduce((sum, part) => sum + part.offsetHeight, PADDING);
  return { width: table.clientWidth - PADDING, height: table.clientHeight - taken };
}

/** The latest line and those that found the most, in order. */
function mostTelling(lines) {
  const worth = (mark) => (mark === "correct" ? 3 : isMarked(mark) && mark !== "absent" ? 2 : 0);
  const found = lines.map(({ marks }) => marks.reduce((sum, mark) => sum + worth(mark), 0));
  found[lines.length - 1] = Infinity;
  const best = [...lines.keys()].sort((a, b) => found[b] - found[a]).slice(0, BRIEF);
  return lines.filter((_, turn) => best.includes(turn));
}

/** Which boards show when room is short, and which of those show only their answer. */
function folding(view, focus) {
  const { grids, total } = boardsOf(view);
  const open = grids.filter(isOpen).length;
  const keepPlaces = total <= FEW && open > 1 && grids.every(({ state }) => state !== "locked");
  return {
    shown: grids.map((grid) => !open || keepPlaces || isOpen(grid) || grid.number === focus),
    answerOnly: grids.map(
      ({ state, number }) => open > 0 && state === "solved" && number !== focus,
    ),
  };
}
