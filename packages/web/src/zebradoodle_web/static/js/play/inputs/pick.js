// Picking some tiles, by taps or along a drag, and then a button if there is more to say.

import { say, sayCount } from "../../language.js";
import { lettersIn } from "../../row-shape.js";
import { toast } from "../../toast.js";
import { folded } from "./controls.js";
import { Gestures } from "./gestures.js";

export class Pick extends Gestures {
  layOut(frame, active) {
    super.layOut(frame, active);
    if (!active) return;
    this.holds = this.#most > 1 || this.asked.actions.length > 0;
    this.draggable = this.#most > 1;
  }

  get #most() {
    return this.asked.most;
  }

  get #ready() {
    return this.picked.length >= this.asked.count;
  }

  /** Places say nothing of what they spell, so the picked tiles' texts are shown. */
  get spelt() {
    if (this.#most === 1 || this.asked.separator !== " ") return null;
    const texts = this.picked.map(({ text }) => text);
    return texts.join(texts.some((text) => lettersIn(text) > 1) ? " " : "");
  }

  /** Where the number of picks is free, as along a path, their order is shown. */
  numberOf({ id }) {
    return this.#most > this.asked.count && this.tiles.arrangement.picked.indexOf(id) + 1;
  }

  buttons() {
    if (!this.holds) return [];
    const { actions } = this.asked;
    const clear = { label: say("Clear"), run: () => (this.picked = []), idle: !this.begun };
    const button = ({ label, move }) => ({
      label,
      run: () => this.#submit(move),
      idle: !this.#ready,
      primary: actions.length < 2,
    });
    return [
      this.#most > 1 && clear,
      ...(actions.length ? actions : [{ label: say("Submit") }]).map(button),
    ];
  }

  tap(tile) {
    if (this.hasty) return;
    if (!this.holds) return this.play([tile]);
    const others = this.picked.filter(({ id }) => id !== tile.id);
    if (others.length < this.picked.length) this.picked = others;
    else if (this.#most === 1) this.picked = [tile];
    else if (others.length < this.#most) this.picked = [...others, tile];
    else this.tiles.shake([tile]);
  }

  dragStart(tile) {
    if (!this.draggable || this.hasty) return false;
    // A trail of letters starts afresh, unless it goes on from its end.
    const trail = this.#most === 2 || this.#most > this.asked.count;
    if (trail && (this.#most === 2 || this.picked.at(-1)?.id !== tile.id)) this.picked = [];
    this.dragOver(tile, tile);
    return true;
  }

  /** Two picks are the ends of the drag. More are all that it passes, and it can back up. */
  dragOver(first, tile) {
    const picked = this.picked;
    const place = picked.findIndex(({ id }) => id === tile.id);
    if (this.#most === 2) this.picked = tile.id === first.id ? [first] : [first, tile];
    else if (place < 0 && picked.length < this.#most) this.picked = [...picked, tile];
    else if (place >= 0 && place === picked.length - 2 && this.numberOf(tile)) {
      this.picked = picked.slice(0, -1);
    }
  }

  enter() {
    const { actions } = this.asked;
    if (!this.holds || !this.#ready || actions.length > 1) return false;
    this.#submit(actions[0]?.move);
    return true;
  }

  /** The key that an action's label starts with presses it. A lone pick follows the focus. */
  shortcut(key) {
    const starting = ({ label }) => folded(label).startsWith(folded(key));
    const { actions } = this.asked;
    const exact = actions.find(({ label }) => folded(label) === folded(key));
    const [action, other] = exact ? [exact] : actions.filter(starting);
    if (!action || other) return false;
    const tile = this.tiles.focused;
    if (this.#most === 1 && tile) this.picked = tile.locked ? [] : [tile];
    this.#submit(action.move);
    return true;
  }

  async #submit(action) {
    if (this.hasty) return;
    const count = this.asked.count - this.picked.length;
    if (count > 0)
      return toast(sayCount("Pick {count} more tile", "Pick {count} more tiles", { count }));
    const picked = this.picked;
    const reply = await this.play(picked, action);
    if (!reply || reply.error) return;
    const isFree = ({ id }) => this.tiles.arrangement.tiles.some((t) => t.id === id && !t.locked);
    this.picked = reply.open && reply.scene.wrong ? picked.filter(isFree) : [];
  }
}
