// Swapping two tiles: a tap on each, or a drag from one to the other.

import { Gestures } from "./gestures.js";

export class Swap extends Gestures {
  draggable = true;
  carries = true;

  tap(tile) {
    if (this.hasty) return;
    const [first] = this.picked;
    if (first) this.drop(first, tile);
    else this.picked = [tile];
  }

  dragStart() {
    if (this.hasty) return false;
    this.picked = [];
    return true;
  }

  async drop(first, second) {
    this.picked = [];
    if (second && second.id !== first.id) await this.play([first, second]);
  }
}
