// Swapping two tiles: a tap on each, or a drag from one to the other.

import { Gestures } from "./gestures.js";

export class Swap extends Gestures {
  draggable = true;
  carries = true;

  tap(tile) {
    if (this.hasty) return;
    const [first] = this.picked;
    this.picked = first ? [] : [tile];
    if (first && first.id !== tile.id) this.exchange(first, tile);
  }

  dragStart() {
    if (this.hasty) return false;
    this.picked = [];
    return true;
  }

  async drop(held, tile) {
    if (tile && tile.id !== held.id) await this.exchange(held, tile);
  }

  exchange(first, second) {
    return this.play([first, second]);
  }
}
