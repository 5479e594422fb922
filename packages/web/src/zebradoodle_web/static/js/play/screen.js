// Draws the game. A new row turns first, and only then do keys change and boards fold away.

import { localStore } from "../browser-storage.js";
import { byId, set } from "../dom.js";
import { say, sayCount } from "../language.js";
import { Legend } from "../legend.js";
import { wantsMotion } from "../status.js";
import { announce, toast } from "../toast.js";
import { Assist } from "./assist.js";
import { Boards } from "./boards.js";
import { drawHeader } from "./header.js";
import { Keyboard } from "./keyboard.js";
import { Notes } from "./notes.js";
import { boardState, spokenGuess, spokenShape, standing } from "./speech.js";
import { completionsOf, facesOf, nextPlace, placesOf } from "./spelling.js";
import { Strip } from "./strip.js";
import { hasSyllables, syllables } from "./syllables.js";
import { blankView, boardInFocus, isOpen, isPartial, solvedBoards } from "./view.js";

const TURN = 320; // milliseconds for one tile, as in tiles.css

const UNKNOWN = { width: null, boards: 1, budget: 1 };
const USUAL_WIDTH = 5;
const WIDEST_SKETCH = 20;

/** A static site, whose first reply is slow, tells the mode's shape in the page itself. */
const previewed = () => JSON.parse(document.querySelector("meta[name=preview]")?.content ?? null);

export class Screen {
  /** The keyboard that core sent, or the one that it is likely to send. */
  keyboard = {};
  #view;
  #settled;
  #legend = new Legend();
  #focus = null;
  #sketched;
  #drafts = [""];
  #timer;
  #memo;
  #events;
  #boards;
  #strip;
  #keys;
  #assist;
  #notes = new Notes();

  /** `events` has `press(key)`, `complete(word)`, `touched(wantsToType)` and `settled(view, justNow)`. */
  constructor(mode, events) {
    this.#events = events;
    this.#memo = `sketch:${mode}`;
    // A click with no pointer behind it came from the keyboard, whose focus stays where it is.
    const byPointer = (event) => event.detail > 0 && events.touched(false);
    this.#keys = new Keyboard((key, event) => {
      byPointer(event);
      events.press(key);
    });
    this.#assist = new Assist(events.complete);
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
    if (!before || !view.shown.includes(this.#focus)) this.#focus = null;
    if (keyboard !== this.keyboard) {
      const { title, width, budget, columns, boards } = view;
      localStore.set(this.#memo, {
        title,
        width,
        budget,
        columns,
        boards: boards.length,
        keyboard,
      });
    }
    this.#sketched = null;
    this.#view = view;
    this.#legend = new Legend(view.legend);
    this.#layOutKeys(keyboard);
    drawHeader(view, today);
    set(byId("guess"), "aria-description", spokenShape(view));

    const fresh = before ? view.guesses.slice(before.guesses.length) : [];
    if (fresh.length) this.#tell(view, before);
    const justNow = before?.status === "playing";
    // A redraw for another reason must not cut short the tiles that are turning.
    if (!fresh.length && before && before !== this.#settled && before.status === view.status)
      return;
    // Where boards come and go at each guess, there is no row to watch.
    if (!fresh.length || !wantsMotion() || isPartial(view)) return this.#settle(justNow);

    const tiles = view.tiles.at(-1).length;
    const stagger = (view.boards.length > 1 ? 300 : 520) / tiles;
    const solves = solvedBoards(view) > solvedBoards(before);
    byId("table").style.setProperty("--stagger", `${stagger}ms`);
    this.#settled = before;
    this.#draw();
    this.#boards.showTyping();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#settle(justNow),
      stagger * tiles + TURN + (solves ? 350 : 0),
    );
  }

  /** The shape of a row, or before the API has said, the one that it is likely to have. */
  get shape() {
    return this.#sketched?.width === null ? { ...this.#view, width: WIDEST_SKETCH } : this.#view;
  }

  /** The guesses that would complete `draft`. */
  completionsOf(draft = this.#drafts.at(-1)) {
    const played = this.#view.tiles?.map((tiles) => tiles.join(""));
    return completionsOf(draft, this.keyboard, played);
  }

  /** `drafts` are the text of the current row, and of any typed ahead of it. */
  type(drafts) {
    this.#drafts = drafts;
    const { keyboard, shape } = this;
    const typed = drafts.map((draft) => {
      const places = placesOf(draft, keyboard, shape.given);
      return {
        faces: facesOf(places, keyboard, shape),
        next: this.#tellsPlaces() ? nextPlace(places, shape.given) : null,
        text: hasSyllables(keyboard) ? syllables(draft, keyboard) : draft,
      };
    });
    // While the width is unknown, the row grows with the typing.
    if (this.#sketched?.width === null && typed[0].faces.length > this.#view.width) {
      this.#sketch(this.#sketched, typed[0].faces.length);
    }
    this.#boards.type(typed);
    if (this.#tellsPlaces() || keyboard.completions?.length) this.#drawKeys();
  }

  showTyping() {
    this.#boards.showTyping();
  }

  /** A solved board may be looked at, but its keys say nothing of the guess to come. */
  leaveSolvedBoard() {
    if (this.#focus !== null && !isOpen(this.#settled.boards[this.#focus])) this.#choose(null);
  }

  shake() {
    this.#boards.shake();
  }

  /** Takes the arrow keys and Escape, and says whether `key` was one of them. */
  steer(key) {
    const [completion] = this.completionsOf();
    const moves = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => (completion ? this.#events.complete(completion) : this.#step(1)),
      ArrowUp: () => this.#boards.scroll(-1),
      ArrowDown: () => this.#boards.scroll(1),
      Escape: () => this.#choose(null),
    };
    moves[key]?.();
    return key in moves;
  }

  #tell(view, before) {
    const turns = [...view.guesses.keys()].slice(before.guesses.length);
    announce(
      [...turns.map((turn) => spokenGuess(view, turn, this.#focus)), standing(view)].join(" "),
    );
    if (this.#focus !== null && !isOpen(before.boards[this.#focus])) this.#focus = null;
    const solved = solvedBoards(view) - solvedBoards(before);
    if (solved > 0 && isPartial(view) && view.status === "playing")
      toast(
        sayCount(
          "{count:,} board solved, {all:,} in all",
          "{count:,} boards solved, {all:,} in all",
          { count: solved, all: solvedBoards(view) },
        ),
      );
  }

  /** Blank boards, in the mode's shape as far as it is known, until the API replies. */
  #sketch(shape, width = shape.width ?? USUAL_WIDTH) {
    this.#sketched = shape;
    this.#settled = this.#view = blankView(shape, width);
    if (shape.keyboard) {
      byId("title").textContent = shape.title;
      this.#layOutKeys(shape.keyboard);
    }
    this.#draw();
  }

  #layOutKeys(keyboard) {
    this.keyboard = keyboard;
    set(byId("play"), "data-direction", this.#view.direction);
    // Gaps need keys only where the row does not show them.
    const gaps = this.#view.same_width ? [] : [...keyboard.gaps];
    this.#keys.layOut(gaps.length ? [...keyboard.keys, gaps] : keyboard.keys);
  }

  #settle(justNow) {
    clearTimeout(this.#timer);
    const view = this.#view;
    const wasOpen = this.#focus !== null && isOpen(this.#settled.boards[this.#focus]);
    if (wasOpen && !isOpen(view.boards[this.#focus])) this.#focus = null;
    this.#settled = view;
    this.#keys.hidden = view.status !== "playing";
    this.#events.settled(view, justNow);
    this.#draw();
    this.#boards.showTyping();
  }

  #draw() {
    const [view, settled, focus, legend] = [this.#view, this.#settled, this.#focus, this.#legend];
    const assists = this.#tellsPlaces() || this.keyboard.completions?.length;
    this.#assist.hidden = settled.status !== "playing" || !assists;
    this.#strip.draw(settled, focus, legend);
    this.#boards.draw({ view, settled, focus, legend, captioned: hasSyllables(this.keyboard) });
    this.#notes.draw(view);
    this.#drawKeys();
  }

  /** Whether the mode says what each place may still hold. */
  #tellsPlaces() {
    const { boards, shown } = this.#settled;
    return shown.some((index) => boards[index].possible.length);
  }

  #drawKeys() {
    const [view, focus, draft] = [this.#settled, this.#focus, this.#drafts.at(-1)];
    const place = nextPlace(placesOf(draft, this.keyboard, view.given), view.given);
    const possible = boardInFocus(view, focus)?.possible[place];
    const columns = this.#boards.fixedColumns;
    this.#keys.draw(view, { focus, legend: this.#legend, columns, possible });
    if (this.keyboard.completions?.length) this.#assist.offer(this.completionsOf(), draft);
    else this.#assist.tell(place, possible);
  }

  #choose(index) {
    this.#focus = index;
    this.#draw();
    if (index === null) return;
    this.#boards.jumpTo(index);
    this.#strip.jumpTo(index);
  }

  #step(by) {
    const { boards, shown } = this.#view;
    if (boards.length === 1) return;
    // Null, for all boards, is one stop on the round.
    const stops = [null, ...shown].filter(
      (i) => i === null || i === this.#focus || isOpen(boards[i]),
    );
    const index = stops.at((stops.indexOf(this.#focus) + by) % stops.length);
    this.#choose(index);
    announce(index === null ? say("All boards") : boardState(this.#view, index));
  }
}
