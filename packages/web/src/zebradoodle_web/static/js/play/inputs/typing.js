// Typing a move into the boards, on the screen's keys or the device's.

import { say } from "../../language.js";
import { toast } from "../../toast.js";
import { boardsOf } from "../scene.js";
import { Assist } from "../typing/assist.js";
import { Field } from "../typing/field.js";
import { Keyboard } from "../typing/keyboard.js";
import { Queue } from "../typing/queue.js";
import {
  afterKey,
  BLANK,
  CLEAR,
  completionsOf,
  ENTER,
  facesOf,
  nextPlace,
  placesOf,
} from "../typing/spelling.js";
import { hasSyllables, syllables } from "../typing/syllables.js";

const WIDEST_SKETCH = 20;

export class Typing {
  #screen;
  #frame;
  #queue;
  #draft = "";
  #field = new Field({
    press: (...keys) => this.#press(...keys),
    composing: () => this.#showDrafts(),
    draftOf: (text) => this.#draftOf(text),
    space: () => (this.#takesBlanks && !this.#screen.keyboard.gaps?.includes(" ") ? BLANK : " "),
    steer: (key) => this.#steer(key),
  });
  #keys = new Keyboard((key) => this.#field.press(key));
  #assist = new Assist((word) => this.#complete(word));

  constructor(game, screen) {
    this.#screen = screen;
    this.#queue = new Queue(game, {
      changed: () => this.#showDrafts(),
      foreign: (key) => toast(say("“{key}” is not on this keyboard", { key })),
      refused: (reason) => this.#showRefusal(reason),
      again: () => this.#press(ENTER),
    });
  }

  /** Shows what was typed before the page's script ran, or before a reload. */
  start() {
    this.#showDrafts();
    this.#field.catchUp();
  }

  /** Called with each view that the API sends. */
  catchUp() {
    this.#queue.catchUp();
  }

  /** Whether the player has begun a move. */
  get begun() {
    return this.#queue.draft !== "";
  }

  focus() {
    this.#field.focus();
  }

  showDeviceKeyboard() {
    this.#field.showDeviceKeyboard();
  }

  layOut(frame, active) {
    this.#frame = frame;
    const { keys, gaps, completions } = this.#screen.keyboard;
    const { open, guesses, scene } = frame.view;
    this.#field.enabled = active && open;
    this.#field.description = guesses.length ? scene.input?.label : scene.news.join(" ");
    this.#keys.hidden = !active;
    this.#assist.hidden = !active || !(this.#tellsPlaces || completions?.length);
    if (!active || !keys) return;
    // Gaps need keys only where the row does not show them.
    const rows = this.#shape.same_width || !gaps.length ? keys : [...keys, [...gaps]];
    this.#keys.layOut(rows, this.#takesBlanks && !keys.flat().includes(BLANK));
  }

  draw() {
    const { settled, legend } = this.#frame;
    const [boards, keyboard, { given }] = [this.#screen.boards, this.#screen.keyboard, this.#shape];
    if (!settled.scene.input) return;
    const place = nextPlace(placesOf(this.#draft, keyboard, given), given);
    const only = boards.inFocus;
    const possible = only?.possible[place];
    this.#keys.draw(settled, { only, legend, columns: boards.fixedColumns, possible });
    if (keyboard.completions?.length) this.#assist.offer(this.#completions(), this.#draft);
    else this.#assist.tell(place, possible);
  }

  /** The shape of a row, or before the API has said, the one that it is likely to have. */
  get #shape() {
    const boards = boardsOf(this.#frame.view) ?? {};
    return this.#screen.sketched?.width === null ? { ...boards, width: WIDEST_SKETCH } : boards;
  }

  /** A blank holds a place, and so needs a row that has places. */
  get #takesBlanks() {
    return this.#shape.same_width;
  }

  /** Whether the mode says what each place may still hold. */
  get #tellsPlaces() {
    return boardsOf(this.#frame.settled)?.grids.some((grid) => grid.possible.length);
  }

  #press(...keys) {
    this.#queue.press(...keys);
    this.#screen.boards.leaveSolved();
    this.#screen.boards.showTyping();
  }

  #draftOf(text) {
    return afterKey("", text, this.#screen.keyboard, this.#shape);
  }

  #completions(draft = this.#draft) {
    if (!this.#screen.keyboard.completions?.length) return [];
    const played = this.#frame.view.guesses.map((guess) => this.#draftOf(guess));
    return completionsOf(draft, this.#screen.keyboard, played);
  }

  #complete(word) {
    this.#field.press(CLEAR, word);
    this.focus();
  }

  #showDrafts() {
    const [keyboard, shape] = [this.#screen.keyboard, this.#shape];
    const drafts = this.#queue.drafts(keyboard, shape, this.#field.composed);
    const typed = drafts.map((draft) => {
      const places = placesOf(draft, keyboard, shape.given);
      return {
        faces: facesOf(places, keyboard, shape),
        next: this.#tellsPlaces ? nextPlace(places, shape.given) : null,
        text: hasSyllables(keyboard) ? syllables(draft, keyboard) : draft,
      };
    });
    this.#draft = drafts.at(-1);
    if (this.#screen.sketched?.width === null) this.#screen.sketch(typed[0].faces.length);
    this.#screen.boards.type(typed);
    if (this.#tellsPlaces || keyboard.completions?.length) this.draw();
    this.#field.show(this.#queue.drafts(keyboard, shape).at(-1));
  }

  /** The start of just one guess is completed, for the player to see before playing it. */
  #showRefusal(reason) {
    const [only, ...others] = this.#completions(this.#queue.draft);
    if (only && only !== this.#queue.draft && !others.length) {
      this.#queue.draft = only;
      toast(say("Press Enter to play {guess}", { guess: only }));
    } else {
      toast(reason);
      this.#screen.boards.shake();
    }
  }

  /** Takes the arrow keys and Escape, and says whether `key` was one of them. */
  #steer(key) {
    const { boards } = this.#screen;
    const [completion] = this.#completions();
    const moves = {
      ArrowLeft: () => boards.step(-1),
      ArrowRight: () => (completion ? this.#complete(completion) : boards.step(1)),
      ArrowUp: () => boards.scroll(-1),
      ArrowDown: () => boards.scroll(1),
      Escape: () => boards.choose(null),
    };
    moves[key]?.();
    return key in moves;
  }
}
