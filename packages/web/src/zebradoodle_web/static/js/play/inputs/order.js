// Putting tiles in order: drag one, tap two to exchange them, or pick one up and use the arrows.

import { say } from "../../language.js";
import { announce } from "../../toast.js";
import { Swap } from "./swap.js";

export class Order extends Swap {
  numberOf({ id }) {
    return this.tiles.arrangement.tiles.findIndex((tile) => tile.id === id) + 1;
  }

  buttons() {
    return [{ label: say("Submit"), run: () => this.enter(), primary: true }];
  }

  /** A hint names every tile, so ringing them would say nothing. */
  pointAt() {}

  exchange(first, second) {
    this.tiles.change((arrangement) => arrangement.exchange(first.id, second.id));
    this.#tell(first);
  }

  arrow(tile, next) {
    this.dragOver(tile, next);
  }

  dragOver(held, tile) {
    if (held.id !== tile.id) this.tiles.change((order) => order.insert(held.id, tile.id));
  }

  drop(held) {
    this.#tell(held);
  }

  /** A tile that is in hand is put down first, so that no try is spent by mistake. */
  enter() {
    if (this.picked.length && this.tiles.focused) return false;
    if (!this.hasty) {
      this.picked = [];
      this.play(this.tiles.arrangement.tiles);
    }
    return true;
  }

  #tell(tile) {
    announce(say("{tile} is in place {place}.", { tile: tile.text, place: this.numberOf(tile) }));
  }
}
