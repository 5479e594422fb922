// The tiles that a player picks, swaps, puts in order or types with. Each place keeps its button
// from move to move, and so the focus. What a gesture means is for the `input` to say.

import { byId, fill, make, set, shake, update } from "../../dom.js";
import { say } from "../../language.js";
import { isMarked } from "../../legend.js";
import { spokenSymbol } from "../../tiles.js";
import { announce } from "../../toast.js";
import { centreOf, isArrow, neighbour } from "../neighbour.js";
import { Arrangement } from "../tiles/arrangement.js";
import { onDrag } from "../tiles/drag.js";
import { layOut, widthOf } from "../tiles/layout.js";
import { glide, pop, snapshot } from "../tiles/motion.js";

const PADDING = 12; // of #table
const MOST_TOLD = 9; // of the tiles that a move changed, to a screen reader

export class Tiles {
  /**
   * Has `tap(tile)`, and perhaps `arrow(tile, next)`, `numberOf(tile)`, and for a drag `draggable`,
   * `carries`, `dragStart(tile)`, `dragOver(held, tile)` and `drop(held, tile)`.
   */
  input = null;
  arrangement;
  #element = make("div.tiles", { role: "grid" });
  #buttons = [];
  #shown = [];
  #cursor = 0;
  #drag = null;
  #pointedAt = [];
  #part;
  #legend;
  #shape;
  #gist;

  constructor(address) {
    this.arrangement = new Arrangement(address);
    const element = this.#element;
    element.addEventListener("click", ({ target }) => {
      const tile = this.#tileAt(target);
      if (tile && !tile.locked) this.input?.tap(tile);
    });
    element.addEventListener("focusin", ({ target }) => this.#rove(this.#buttons.indexOf(target)));
    element.addEventListener(
      "mousedown",
      (event) => this.input?.keepsFocus && event.preventDefault(),
    );
    element.addEventListener("keydown", (event) => this.#arrow(event));
    onDrag(element, {
      start: (target) => this.#dragStart(this.#tileAt(target)),
      move: (point) => this.#dragMove(point),
      end: (dropped) => this.#dragEnd(dropped),
    });
  }

  /** The tile that has the focus, if one has. */
  get focused() {
    return this.#tileAt(document.activeElement);
  }

  draw(part, { view, moved, legend }) {
    const { input, direction } = view.scene;
    const ordering = input?.kind === "order";
    const table = byId("table");
    const { rows, look } = layOut(part, table.clientWidth - PADDING, ordering);
    const gist = JSON.stringify([view.id, view.guesses.length, view.open, part, rows, input?.kind]);
    // Where there is more than fits, a finger must be able to scroll.
    queueMicrotask(() =>
      this.#element.classList.toggle("tall", table.scrollHeight > table.clientHeight),
    );
    if (gist === this.#gist) return this.#element;
    [this.#gist, this.#part, this.#legend, this.#pointedAt] = [gist, part, legend, []];
    set(this.#element, "data-look", look);
    set(this.#element, "data-input", this.input && input.kind);
    set(this.#element, "aria-label", input?.label || say("Tiles"));
    set(this.#element, "dir", direction);
    this.#element.classList.toggle("draggable", Boolean(this.input?.draggable));
    const told = new Set(this.#buttons.map(({ ariaLabel }) => ariaLabel));
    this.change(() => {
      this.#drag = null;
      this.arrangement.follow(view.id, part.rows, ordering);
      this.#build(rows);
    });
    const news = this.#buttons.map(({ ariaLabel }) => ariaLabel).filter((each) => !told.has(each));
    if (moved && news.length && news.length <= MOST_TOLD) announce(news.join(". "));
    return this.#element;
  }

  /** Runs `change` on the arrangement, and has the tiles glide to match. */
  change(change) {
    const before = snapshot(this.#shown, this.#buttons, this.arrangement.picked);
    change(this.arrangement);
    this.paint();
    // By then, the other parts are in their places.
    queueMicrotask(() => glide(before, this.#shown, this.#buttons, this.#drag?.tile.id));
  }

  paint() {
    this.#shown = this.arrangement.tiles;
    this.arrangement.keep();
    this.#shown.forEach((tile, slot) => this.#paint(tile, this.#buttons[slot]));
    this.#carry();
  }

  shuffle() {
    this.change((arrangement) => arrangement.shuffle());
    announce(say("Shuffled."));
  }

  focus(tile) {
    (tile ? this.#buttonOf(tile) : this.#buttons[this.#cursor])?.focus({ preventScroll: !tile });
  }

  shake(tiles) {
    shake(tiles.map((tile) => this.#buttonOf(tile)));
  }

  pop(tile) {
    pop(this.#buttonOf(tile));
  }

  /** Rings the tiles that a hint names, until the next move. */
  pointAt(tiles) {
    this.#pointedAt = tiles.map(({ id }) => id);
    this.paint();
  }

  #tileAt(target) {
    return this.#shown[this.#buttons.indexOf(target.closest(".piece"))];
  }

  #buttonOf({ id }) {
    return this.#buttons[this.#shown.findIndex((tile) => tile.id === id)];
  }

  #build(rows) {
    const { by_place } = this.#part;
    const shape = JSON.stringify([by_place, rows.map((row) => row.map((tile) => tile?.region))]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    const hadFocus = this.#element.contains(document.activeElement);
    const columns = Math.max(1, ...rows.map((row) => row.length));
    const even = rows.length > 0 && rows.every((row) => row.length === columns);
    // A row or column of nothing but holes is a narrow gutter, as between a sudoku's boxes.
    const gutters = even ? rows[0].map((_, column) => !rows.some((row) => row[column])) : [];
    const isGutter = (row) => !row.some(Boolean);
    const place = (column, attributes, content) =>
      gutters[column] ? make("div.gutter") : make("div.place", attributes, content);
    const parts = (tile, other) => Boolean(tile && other) && tile.region !== other.region;
    const cell = (index) => (tile, column) => {
      const edges = {
        "data-edge-above": parts(tile, rows[index - 1]?.[column]),
        "data-edge-before": parts(tile, rows[index][column - 1]),
      };
      const piece = tile && make("button.piece", { type: "button" });
      return place(column, { role: "gridcell", ...edges }, piece);
    };
    const line = (row, index) =>
      isGutter(row)
        ? make("div.gutter")
        : make(
            "div.line",
            { role: "row", "data-row": by_place && index + 1 },
            row.map(cell(index)),
          );
    const letter = (_, column) => place(column, String.fromCharCode(65 + column));
    fill(
      this.#element,
      by_place && even && make("div.line.letters", { "aria-hidden": true }, rows[0].map(letter)),
      rows.map(line),
    );
    this.#element.classList.toggle("by-place", by_place);
    this.#element.classList.toggle("list", columns === 1);
    this.#element.style.setProperty("--columns", columns - 0.75 * gutters.filter(Boolean).length);
    this.#element.style.setProperty("--rows", rows.length - 0.75 * rows.filter(isGutter).length);
    this.#buttons = [...this.#element.querySelectorAll(".piece")];
    this.#rove(Math.min(this.#cursor, this.#buttons.length - 1));
    if (hadFocus) queueMicrotask(() => this.focus());
  }

  #paint(tile, button) {
    const { id, text, note, name, mark, locked, region } = tile;
    const picked = Boolean(this.input) && this.arrangement.picked.includes(id);
    const number = this.input?.numberOf?.(tile);
    const wide = this.#element.dataset.look === "wide";
    const spoken = [
      this.input?.kind === "order" && number,
      this.#part.by_place && name !== text && name,
      text.trim() ? spokenSymbol(text) : say("empty"),
      note,
      isMarked(mark) && this.#legend.label(mark),
      region && say("region {name}", { name: region }),
    ];
    update(button, {
      ...this.#legend.look(mark, wide),
      "aria-label": spoken.filter(Boolean).join(", "),
      "aria-pressed": this.input?.holds && !locked && `${picked}`,
      "aria-disabled": (locked || !this.input) && "true",
      "data-picked": picked && "",
      "data-locked": locked && "",
      "data-target": `tile:${name}`,
      "data-hinted": this.#pointedAt.includes(id) && "",
      "--ems": widthOf(text),
    });
    // A finger's drag would end if what it touched were taken away.
    if (!button.firstChild) button.append(make("bdi"), make("small", { dir: "auto" }));
    if (button.firstChild.textContent !== text) button.firstChild.textContent = text;
    if (button.lastChild.textContent !== note) button.lastChild.textContent = note;
    set(button.firstChild, "data-number", number || null);
  }

  /** The grid is one stop for Tab, and the arrows move within it. */
  #rove(slot) {
    this.#cursor = Math.max(slot, 0);
    this.#buttons.forEach((button, each) => (button.tabIndex = each === this.#cursor ? 0 : -1));
  }

  #arrow(event) {
    const tile = this.focused;
    if (!tile || !isArrow(event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const carried = this.input?.arrow && this.arrangement.picked.includes(tile.id);
    const stops = this.#shown.filter(({ locked }) => !(carried && locked));
    const placeOf = (each) => this.#buttonOf(each).parentElement;
    const place = neighbour(stops.map(placeOf), placeOf(tile), event.key);
    const next = place && this.#tileAt(place.firstChild);
    if (next && carried) this.input.arrow(tile, next);
    if (next) this.focus(carried ? tile : next);
  }

  #dragStart(tile) {
    if (!tile || tile.locked || !this.input?.dragStart?.(tile)) return false;
    this.#drag = { tile, from: centreOf(this.#buttonOf(tile).parentElement) };
    return true;
  }

  #dragMove(point) {
    const drag = this.#drag;
    if (!drag) return;
    // A carried tile lands where it is seen. A trail must pass near a middle, to allow diagonals.
    const { carries } = this.input;
    const across = this.#element.matches(".list") ? 0 : point.across;
    const at = carries ? { x: drag.from.x + across, y: drag.from.y + point.down } : point;
    const reach = carries ? 0.56 : 0.38;
    const over = this.#shown.find((tile, slot) => {
      const place = this.#buttons[slot].parentElement;
      const { x, y } = centreOf(place);
      const near = Math.abs(at.x - x) < reach * place.offsetWidth;
      return near && Math.abs(at.y - y) < reach * place.offsetHeight && !tile.locked;
    });
    const arrived = over && over.id !== drag.over?.id;
    Object.assign(drag, { at, over });
    if (arrived) this.input.dragOver?.(drag.tile, over);
    this.#carry();
  }

  /** The tile stays under the finger until the input has dealt with the drop. */
  async #dragEnd(dropped) {
    const drag = this.#drag;
    if (!drag) return;
    await this.input.drop?.(drag.tile, dropped ? drag.over : undefined);
    if (this.#drag === drag) this.change(() => (this.#drag = null));
  }

  #carry() {
    const { tile, at, over } = (this.input?.carries && this.#drag) || {};
    this.#shown.forEach(({ id }, slot) => {
      const [button, held] = [this.#buttons[slot], Boolean(at) && id === tile.id];
      const home = held && centreOf(button.parentElement);
      button.style.translate = held ? `${at.x - home.x}px ${at.y - home.y}px` : "";
      button.classList.toggle("held", held);
      button.classList.toggle("under", !held && id === over?.id && !this.input.dragOver);
    });
  }
}
