// What Pick, Swap and Order share: a bar of buttons, the keys, and playing a move once.

import { make, set } from "../../dom.js";
import { isSecondTap } from "../../double-click.js";
import { say } from "../../language.js";
import { isArrow } from "../neighbour.js";
import { partsOf } from "../scene.js";
import { Controls, folded, isForGame } from "./controls.js";

const ONE_WORD = 700; // milliseconds between the letters of a tile's name

export class Gestures {
  /** Whether a tile stays picked until the move is made. */
  holds = true;
  #label = make("p.soft", { dir: "auto" });
  #controls = new Controls(this.#label);
  #busy = false;
  #justPlayed = false;
  #typed = { text: "", time: 0 };

  constructor(game, tiles) {
    Object.assign(this, { game, tiles });
    document.addEventListener("keydown", (event) => tiles.input === this && this.#keydown(event));
  }

  /** The input, as the scene has it. */
  get asked() {
    return this.view.scene.input;
  }

  get kind() {
    return this.asked.kind;
  }

  get begun() {
    return this.tiles.arrangement.begun;
  }

  /** The picked tiles, in the order picked. */
  get picked() {
    const { picked, tiles } = this.tiles.arrangement;
    return picked.map((id) => tiles.find((tile) => tile.id === id));
  }

  set picked(tiles) {
    this.tiles.arrangement.picked = tiles.map(({ id }) => id);
    this.tiles.paint();
    this.draw();
  }

  /** The text that the picks make, if this input shows one. */
  get spelt() {
    return null;
  }

  /** Whether a gesture now would be a second one for the same move. */
  get hasty() {
    const hasty = this.#busy || (this.#justPlayed && isSecondTap());
    if (!hasty) this.#justPlayed = false;
    return hasty;
  }

  layOut({ view }, active) {
    this.view = view;
    this.#controls.element.hidden = !active;
    if (active) this.tiles.input = this;
    else if (this.tiles.input === this) this.tiles.input = null;
  }

  draw() {
    if (this.tiles.input !== this) return;
    const { label } = this.asked;
    const shuffles = partsOf(this.view, "tiles")[0].shuffle;
    const { spelt } = this;
    this.#label.textContent = spelt || label;
    set(this.#label, "data-spelt", spelt === null ? null : `${spelt !== ""}`);
    this.#controls.draw([
      shuffles && { label: say("Shuffle"), run: () => this.tiles.shuffle() },
      ...this.buttons(),
    ]);
  }

  buttons() {
    return [];
  }

  focus() {
    this.tiles.focus();
  }

  /** Rings the tiles that a hint's `move` names. */
  pointAt(move) {
    const parts = folded(move).split(this.asked.separator.trim() || " ");
    const isNamed = ({ name }) => parts.some((part) => part.trim() === folded(name));
    this.tiles.pointAt(this.tiles.arrangement.tiles.filter(isNamed));
  }

  /** Plays the move that names `tiles`. Resolves to the API's reply, if there is one. */
  async play(tiles, action) {
    const names = tiles.map(({ name }) => name).join(this.asked.separator);
    this.#busy = this.#justPlayed = true;
    const reply = await this.game.move(action ? `${names} ${action}` : names);
    this.#busy = false;
    if (reply?.error || reply?.scene.wrong) this.tiles.shake(tiles.filter(({ locked }) => !locked));
    return reply;
  }

  /** These two say whether they took the key. */
  enter() {
    return false;
  }

  shortcut() {
    return false;
  }

  #keydown(event) {
    const { key, target, repeat } = event;
    if (!isForGame(event) || event.defaultPrevented) return;
    const onTile = Boolean(this.tiles.focused);
    if (key === "Enter" || key === " ") {
      if (!onTile && target.closest("a, button")) return;
      if (repeat || (key === "Enter" && this.enter())) return event.preventDefault();
      if (onTile) return;
      this.focus();
    } else if (key === "Escape") this.picked = [];
    else if (key === "Backspace") this.picked = this.picked.slice(0, -1);
    else if (isArrow(key) && !target.closest(".sheet, .items")) this.focus();
    else if ([...key].length > 1) return;
    else if (!repeat && !this.shortcut(key)) this.#seek(key, event.timeStamp);
    event.preventDefault();
  }

  /** Typing goes to the tile whose name starts so, or else to the next with that letter. */
  #seek(key, time) {
    const tiles = this.tiles.arrangement.tiles.filter(({ locked }) => !locked);
    const here = tiles.findIndex(({ id }) => id === this.tiles.focused?.id);
    const find = (text, from) =>
      [...tiles.slice(from), ...tiles].find(({ name }) => folded(name).startsWith(text)) ??
      [...tiles.slice(from), ...tiles].find((tile) => folded(tile.text).startsWith(text));
    const longer = this.#typed.text + folded(key);
    const onward = time - this.#typed.time < ONE_WORD && find(longer, Math.max(here, 0));
    const tile = onward || find(folded(key), here + 1);
    this.#typed = { text: onward ? longer : folded(key), time };
    if (tile) this.tiles.focus(tile);
  }
}
