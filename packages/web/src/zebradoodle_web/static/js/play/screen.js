// Draws the game. A new row turns first, and only then do keys change and boards fold away.

import { byId } from "../dom.js";
import { localStore } from "../browser-storage.js";
import { wantsMotion } from "../status.js";
import { announce } from "../toast.js";
import { drawHeader } from "./header.js";
import { Keyboard } from "./keyboard.js";
import { boardState, spokenGuess, standing } from "./speech.js";
import { Strip } from "./strip.js";
import { isOpen, Boards } from "./boards.js";

const TURN = 320; // milliseconds for one tile, as in tiles.css
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

const UNKNOWN = { width: null, boards: 1, budget: 1 };
const USUAL_WIDTH = 5;

/** A static site, whose first reply is slow, tells the mode's shape in the page itself. */
const previewed = () => JSON.parse(document.querySelector("meta[name=preview]")?.content ?? null);

export class Screen {
  #view;
  #settled;
  #focus = null;
  #sketched;
  #timer;
  #memo;
  #events;
  #boards;
  #strip;
  #keyboard;

  /** `events` has `press(key)`, `touched(wantsToType)` and `settled(view, justNow)`. */
  constructor(mode, events) {
    this.#events = events;
    this.#memo = `shape:${mode}`;
    // A click with no pointer behind it came from the keyboard, whose focus stays where it is.
    const byPointer = (event) => event.detail > 0 && events.touched(false);
    this.#keyboard = new Keyboard((key, event) => {
      byPointer(event);
      events.press(key);
    });
    this.#strip = new Strip((index, event) => {
      byPointer(event);
      this.#choose(index === this.#focus ? null : index);
    });
    this.#boards = new Boards({
      resized: () => this.#draw(),
      tapped: (index, onCurrentRow) => {
        const alone = this.#view.boards.length === 1;
        events.touched(alone && onCurrentRow);
        if (!alone) this.#choose(index === this.#focus ? null : index);
      },
    });
    this.#sketch(previewed() ?? localStore.get(this.#memo) ?? UNKNOWN);
  }

  show(view, keyboard, today) {
    const before = this.#view.id === view.id ? this.#view : null;
    if (!before) this.#focus = null;
    const { title, width, budget } = view;
    localStore.set(this.#memo, { title, width, budget, boards: view.boards.length, keyboard });
    this.#sketched = null;
    this.#dress(keyboard);
    drawHeader(view, today);

    const fresh = before ? view.guesses.slice(before.guesses.length) : [];
    const told = fresh.map((_, i) => spokenGuess(view, before.guesses.length + i, this.#focus));
    if (fresh.length) announce([...told, standing(view)].join(" "));
    if (fresh.length) this.leaveSolvedBoard();
    this.#view = view;
    const justNow = before?.status === "playing";
    // A redraw for another reason must not cut short the tiles that are turning.
    if (!fresh.length && before && before !== this.#settled && before.status === view.status)
      return;
    if (!fresh.length || !wantsMotion()) return this.#settle(justNow);

    const stagger = (view.boards.length > 1 ? 300 : 520) / view.width;
    const solves = view.boards.some((board, index) => board.solved && !before.boards[index].solved);
    byId("table").style.setProperty("--stagger", `${stagger}ms`);
    this.#settled = before;
    this.#draw();
    this.#boards.showTyping();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#settle(justNow),
      stagger * view.width + TURN + (solves ? 350 : 0),
    );
  }

  /** The keyboard and width that typing is likely to be read with, before the API has said. */
  get expected() {
    return this.#sketched ?? {};
  }

  type(rows) {
    // While the width is unknown, the row grows with the typing.
    if (this.#sketched?.width === null && rows[0].length > this.#view.width) {
      this.#sketch(this.#sketched, rows[0].length);
    }
    this.#boards.type(rows);
  }

  showTyping() {
    this.#boards.showTyping();
  }

  /** A solved board may be looked at, but its keys say nothing of the guess to come. */
  leaveSolvedBoard() {
    if (this.#focus !== null && !isOpen(this.#view.boards[this.#focus])) this.#choose(null);
  }

  shake() {
    this.#boards.shake();
  }

  /** Takes the arrow keys and Escape, and says whether `key` was one of them. */
  steer(key) {
    const moves = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      ArrowUp: () => this.#boards.scroll(-1),
      ArrowDown: () => this.#boards.scroll(1),
      Escape: () => this.#choose(null),
    };
    moves[key]?.();
    return key in moves;
  }

  /** Blank boards, in the mode's shape as far as it is known, until the API replies. */
  #sketch(shape, width = shape.width ?? USUAL_WIDTH) {
    const { title, boards, budget, keyboard } = (this.#sketched = shape);
    const board = { rows: [], keys: {}, placed: Array(width).fill(null), unplaced: [] };
    this.#view = {
      id: "",
      status: "playing",
      width,
      budget,
      guesses: [],
      boards: Array(boards).fill(board),
    };
    this.#settled = this.#view;
    if (keyboard) {
      byId("title").textContent = title;
      this.#dress(keyboard);
    }
    this.#draw();
  }

  #dress({ rows, present_colour }) {
    this.#keyboard.layOut(rows);
    document.body.dataset.present = present_colour;
    byId("play").classList.toggle("right-to-left", RIGHT_TO_LEFT.test(rows.join("")));
  }

  #settle(justNow) {
    clearTimeout(this.#timer);
    const view = this.#view;
    const wasOpen = this.#focus !== null && isOpen(this.#settled.boards[this.#focus]);
    if (wasOpen && !isOpen(view.boards[this.#focus])) this.#focus = null;
    this.#settled = view;
    this.#keyboard.hidden = view.status !== "playing";
    this.#events.settled(view, justNow);
    this.#draw();
    this.#boards.showTyping();
  }

  #draw() {
    const [view, settled, focus] = [this.#view, this.#settled, this.#focus];
    this.#strip.draw(settled, focus);
    this.#boards.draw({ view, settled, focus });
    this.#keyboard.draw(settled, focus, this.#boards.fixedColumns);
  }

  #choose(index) {
    this.#focus = index;
    this.#draw();
    if (index === null) return;
    this.#boards.jumpTo(index);
    this.#strip.jumpTo(index);
  }

  #step(by) {
    const { boards } = this.#view;
    if (boards.length === 1) return;
    // "All boards" is one stop on the round.
    const stops = [null, ...boards.keys()].filter(
      (i) => i === null || i === this.#focus || isOpen(boards[i]),
    );
    const index = stops.at((stops.indexOf(this.#focus) + by) % stops.length);
    this.#choose(index);
    announce(index === null ? "All boards" : boardState(this.#view, index));
  }
}
