// Draws a view's scene. A new row turns first, and only then does the rest of the scene follow.
//
// A kind of part is a module of parts/, and a kind of input one of inputs/. Each is drawn from a
// frame: the `view`, the `settled` view from before any tiles that still turn, and the `legend`.
// It says whether the player has just `moved`.

import { action, byId, fill, refill, set } from "../dom.js";
import { isSecondTap } from "../double-click.js";
import { Legend } from "../legend.js";
import { announce, toast } from "../toast.js";
import { onChange } from "../watch.js";
import { drawHeader } from "./header.js";
import { Typing } from "./inputs/typing.js";
import { Boards } from "./parts/boards.js";
import { drawGrid } from "./parts/grid.js";
import { drawText } from "./parts/text.js";
import { keepShape, knownShape, sketch } from "./sketch.js";

const UNDO = ":undo";

export class Screen {
  /** The mode's shape, for as long as the screen shows a sketch of it. */
  sketched;
  boards = new Boards(this);
  #drawers = {
    text: drawText,
    grid: drawGrid,
    boards: () => this.boards.element,
    meter: () => null,
  };
  #drawClock;
  #inputs;
  #game;
  #view;
  #settled;
  #whenSettled;
  #timer;

  /** `whenSettled(view, justNow)` is called once a view is drawn in full. */
  constructor(game, whenSettled) {
    this.#game = game;
    this.#whenSettled = whenSettled;
    this.sketched = knownShape(game.mode);
    this.#inputs = { typing: new Typing(game, this) };
    this.sketch();
    this.input?.start();
    new ResizeObserver(() => this.draw()).observe(byId("table"));
    for (const id of ["strip", "moves", "assist", "keyboard"]) this.#keepFocusFrom(byId(id));
  }

  /** What takes the player's gestures, if anything does. */
  get input() {
    return this.#inputs[this.#view.scene.input?.kind];
  }

  /** The keyboard that core sent, or the one that it is likely to send. */
  get keyboard() {
    return this.#game.keyboard ?? this.sketched?.keyboard ?? {};
  }

  /** Whether `view` can be drawn before `loadMore()`. */
  canDraw({ scene: { parts, input, clock } }) {
    const known = parts.every(({ kind }) => kind in this.#drawers);
    return Boolean(this.#drawClock) || (known && !clock && (!input || input.kind in this.#inputs));
  }

  async loadMore() {
    const { moreParts } = await import("./more-parts.js");
    if (this.#drawClock) return;
    const { drawers, inputs, drawClock } = moreParts(this.#game);
    Object.assign(this.#drawers, drawers);
    Object.assign(this.#inputs, inputs);
    this.#drawClock = drawClock;
  }

  sketch(typed) {
    this.#settled = this.#view = sketch(this.sketched, typed);
    if (this.#view.title) byId("title").textContent = this.#view.title;
    this.draw();
  }

  show(view) {
    const before = this.#view.id === view.id ? this.#view : null;
    if (!before) keepShape(view, this.#game.keyboard);
    this.sketched = null;
    this.#view = view;
    drawHeader(view);
    this.#drawClock?.(view.scene.clock);

    const moved = before && `${before.guesses}` !== `${view.guesses}`;
    const stage = ({ open, scene }) => `${open} ${Boolean(scene.offer)}`;
    if (moved || (before && stage(before) !== stage(view))) announce(view.scene.news.join(" "));
    if (moved && view.scene.notice) toast(view.scene.notice, true);
    // A redraw for another reason must not cut short the tiles that are turning.
    if (!moved && before && before !== this.#settled && before.open === view.open) return;
    clearTimeout(this.#timer);
    const settle = () => this.#settle(Boolean(before?.open), moved);
    const turning = moved ? this.boards.turn(before, view) : 0;
    if (!turning) return settle();
    this.#settled = before;
    this.draw();
    this.boards.showTyping();
    this.#timer = setTimeout(settle, turning);
  }

  draw(moved = false) {
    const [view, settled] = [this.#view, this.#settled];
    const frame = { view, settled, moved, legend: new Legend(view.scene.legend) };
    const inputs = Object.entries(this.#inputs);
    set(byId("play"), "data-direction", view.scene.direction);
    // The boards take the room that all else leaves, and the keys follow the board in focus.
    for (const [kind, input] of inputs) {
      input.layOut(frame, settled.open && settled.scene.input?.kind === kind);
    }
    this.#drawButtons(view.scene.buttons);
    const parts = settled.scene.parts.flatMap((part) => this.#drawers[part.kind](part, frame));
    refill(byId("table"), parts.filter(Boolean));
    this.boards.draw(frame);
    this.input?.draw();
  }

  /** A clicked button must not take the focus, or the next Enter would press it again. */
  #keepFocusFrom(buttons) {
    buttons.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.input?.focus();
    });
  }

  #settle(justNow, moved) {
    this.#settled = this.#view;
    this.#whenSettled(this.#view, justNow);
    this.draw(moved);
    this.boards.showTyping();
  }

  #drawButtons = onChange((buttons) => {
    const bar = byId("moves");
    const hadFocus = bar.contains(document.activeElement);
    // Only Undo is meant to be tapped again and again.
    const press = (move) => (move === UNDO || !isSecondTap()) && this.#game.press(move);
    const button = ({ label, move }) => action({ label, run: () => press(move) }, ".small");
    fill(bar, buttons.map(button));
    if (hadFocus) (bar.firstChild ?? this.input)?.focus();
  });
}
