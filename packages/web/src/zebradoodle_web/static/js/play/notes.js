// The player's notes on tiles and keys. An element that takes one has its name in `data-target`.
// A long press or a right click steps through the levels. So do taps and keys, while taking notes.

import { byId, set } from "../dom.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";
import { hideNotice, showNotice } from "../notices.js";
import { announce } from "../toast.js";
import { isArrow, neighbour } from "./neighbour.js";

const LONG = 450; // milliseconds
const SLOP = 10; // pixels that a resting finger may wander

const page = byId("play");
const targetAt = (element) => element.closest?.("[data-target]");

export class Notes {
  #game;
  #focusGame;
  #unsaved = new Map();
  #taking = false;
  #press = null;

  constructor(game, focusGame) {
    this.#game = game;
    this.#focusGame = focusGame;
    const changes = { subtree: true, childList: true, attributeFilter: ["data-target"] };
    new MutationObserver(() => this.draw()).observe(page, changes);
    // Each is heard first, so that the game does not take the same gesture for a move.
    const listen = (type, listener) => addEventListener(type, listener.bind(this), true);
    listen("pointerdown", this.#pointerDown);
    listen("pointermove", this.#pointerMove);
    for (const type of ["pointerup", "pointercancel"]) listen(type, this.#pointerUp);
    listen("contextmenu", this.#contextMenu);
    listen("click", this.#click);
    listen("keydown", this.#keydown);
  }

  /** Whether anything on the screen takes a note. */
  get possible() {
    return this.#game.view.open && this.#targets().length > 0;
  }

  /** Starts or stops taking notes, during which no tap or key makes a move. */
  take(taking) {
    this.#taking = taking;
    page.classList.toggle("taking-notes", taking);
    if (!taking) {
      hideNotice("notes");
      return this.#focusGame();
    }
    const marks = this.#marks.map(({ sign, label }) => `${sign}\u00a0${label}`).join(", ");
    const done = { label: say("Done"), run: () => this.take(false) };
    showNotice("notes", say("Choose a tile or key to note: {marks}", { marks }), {
      actions: [done],
    });
  }

  draw() {
    const { open, notes } = this.#game.view;
    if (!open && this.#taking) this.take(false);
    const noted = Object.keys(notes).length || this.#unsaved.size;
    const rows = new Map();
    for (const element of page.querySelectorAll(noted ? "[data-target]" : "[data-note]")) {
      const level = open ? this.#level(element.dataset.target) : 0;
      const mark = this.#marks[level - 1];
      set(element, "data-note", mark?.sign);
      set(element, "data-level", level || null);
      // A played row is read as a whole.
      const row = element.closest("[role=img]");
      if (!row) set(element, "aria-description", mark && this.#told(element));
      else rows.set(row, [...(rows.get(row) ?? []), ...(mark ? [this.#told(element)] : [])]);
    }
    for (const [row, told] of rows) set(row, "aria-description", told.join(". ") || null);
  }

  get #marks() {
    return this.#game.view.scene.note_marks;
  }

  #targets() {
    return [...page.querySelectorAll("[data-target]")].filter((each) => each.offsetParent);
  }

  #level(target) {
    return this.#unsaved.get(target) ?? this.#game.view.notes[target] ?? 0;
  }

  #told(element) {
    const [tile, mark] = [
      element.textContent,
      this.#marks[this.#level(element.dataset.target) - 1],
    ];
    return mark
      ? say("Your note on {tile}: {note}", { tile, note: mark.label })
      : say("No note on {tile}", { tile });
  }

  #step(element, by = 1) {
    const [{ target }, levels] = [element.dataset, this.#marks.length + 1];
    const level = (this.#level(target) + by + levels) % levels;
    this.#unsaved.set(target, level);
    this.draw();
    announce(this.#told(element));
    const save = async () => {
      try {
        await this.#game.note(target, level);
      } finally {
        if (this.#unsaved.get(target) === level) this.#unsaved.delete(target);
        this.draw();
      }
    };
    attempt(save, say("Your note has not been saved yet."));
  }

  #pointerDown(event) {
    const element = this.#game.view.open && targetAt(event.target);
    this.#pointerUp();
    this.#press = null;
    if (element && this.#taking) return event.stopPropagation();
    if (!element || event.pointerType === "mouse") return;
    const press = (this.#press = { element, x: event.clientX, y: event.clientY, down: true });
    press.timer = setTimeout(() => {
      press.long = true;
      this.#step(element);
    }, LONG);
  }

  #pointerMove({ clientX, clientY }) {
    const press = this.#press;
    if (!press?.down || Math.hypot(clientX - press.x, clientY - press.y) < SLOP) return;
    // The player was only taking hold of a tile, to drag it.
    if (press.long && press.element.closest(".draggable")) this.#step(press.element, -1);
    this.#pointerUp();
    this.#press = null;
  }

  #pointerUp() {
    if (!this.#press) return;
    clearTimeout(this.#press.timer);
    this.#press.down = false;
  }

  /** Android sends this for a long press too, and a keyboard for its menu key. */
  #contextMenu(event) {
    const element = this.#game.view.open && targetAt(event.target);
    if (!element) return;
    event.preventDefault();
    if (!this.#press?.long) this.#step(element);
    if (!this.#press?.down) return;
    clearTimeout(this.#press.timer);
    this.#press.long = true;
  }

  #click(event) {
    const [element, long] = [targetAt(event.target), this.#press?.long];
    this.#press = null;
    if (!element || !(long || this.#taking)) return;
    event.stopPropagation();
    if (!long) this.#step(element);
  }

  #keydown(event) {
    const { key, target } = event;
    this.#press = null;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    if (key === "F2" && this.possible) this.take(!this.#taking);
    else if (!this.#taking || !this.#takeKey(key, target)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Says whether `key` is one that notes use, or one that would have made a move. */
  #takeKey(key, target) {
    const [targets, current] = [this.#targets(), targetAt(target)];
    if (key === "Escape") this.take(false);
    else if (isArrow(key)) this.#visit(current ? neighbour(targets, current, key) : targets[0]);
    else if (key === " " || key === "Enter") {
      if (current) this.#step(current);
      else return !target.closest("a, button");
    } else if ([...key].length === 1) {
      const typed = targets.find(({ dataset }) => dataset.key === key.toUpperCase());
      if (typed) this.#step(typed);
    } else return key === "Backspace" || key === "Delete";
    return true;
  }

  #visit(element) {
    if (!element) return;
    const silent = element.closest("[role=img]");
    if (silent) element.tabIndex = -1;
    element.focus();
    if (silent) announce(this.#told(element));
  }
}
