// What the player has done to a scene's tiles that is no move yet: their order, and those picked.

import { tabStore } from "../../browser-storage.js";
import { isMarked } from "../../legend.js";

export class Arrangement {
  /** The ids of the picked tiles, in the order picked. */
  picked = [];
  #order = []; // the ids of the tiles that can move, or none if they stand as dealt
  #dealt = [];
  #ordering = false;
  #memo;
  #seen;

  constructor(address) {
    this.#memo = `tiles:${address}`;
    const kept = tabStore.get(this.#memo);
    if (kept) ({ picked: this.picked, order: this.#order, seen: this.#seen } = kept);
  }

  /** Takes a game's `rows`. Picks end with any change to them, and a shuffle outlasts it. */
  follow(game, rows, ordering) {
    const names = rows.flat().flatMap((tile) => (tile ? [tile.name] : []));
    const numbered = (tile, place) => {
      const twins = names.slice(0, place).filter((name) => name === tile.name);
      return { ...tile, id: `${tile.name} ${twins.length}` };
    };
    this.#dealt = rows.flat().filter(Boolean).map(numbered);
    this.#ordering = ordering;
    const seen = { game, rows: JSON.stringify(rows) };
    if (seen.game === this.#seen?.game && seen.rows === this.#seen.rows) return;
    const ids = this.#dealt.filter((tile) => this.canMove(tile)).map(({ id }) => id);
    const lasts =
      !ordering && game === this.#seen?.game && ids.every((id) => this.#order.includes(id));
    this.#order = lasts ? this.#order.filter((id) => ids.includes(id)) : [];
    this.#seen = seen;
    this.picked = [];
  }

  keep() {
    tabStore.set(this.#memo, { picked: this.picked, order: this.#order, seen: this.#seen });
  }

  /** The tiles as they stand, in reading order. */
  get tiles() {
    const queue = this.#order.flatMap((id) => this.#dealt.filter((tile) => tile.id === id));
    return this.#dealt.map((tile) => (this.canMove(tile) && queue.shift()) || tile);
  }

  get begun() {
    return this.picked.length > 0 || (this.#ordering && this.#order.length > 0);
  }

  canMove({ locked, mark }) {
    return !locked && (this.#ordering || !isMarked(mark));
  }

  /** Puts one tile in another's place. Those between make room. */
  insert(id, atId) {
    const order = this.#movable();
    const to = order.indexOf(atId);
    this.#order = order.filter((each) => each !== id).toSpliced(to, 0, id);
  }

  exchange(a, b) {
    this.#order = this.#movable().map((id) => (id === a ? b : id === b ? a : id));
  }

  shuffle() {
    const drawn = this.#movable().map((id) => [Math.random(), id]);
    this.#order = drawn.sort(([a], [b]) => a - b).map(([, id]) => id);
  }

  #movable() {
    return this.tiles.filter((tile) => this.canMove(tile)).map(({ id }) => id);
  }
}
