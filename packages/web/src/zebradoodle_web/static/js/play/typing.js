// What has been typed. Keys wait their turn while the API is asked, so none is ever lost, and
// the outcome is the same however slow the reply.

import { tabStore } from "../browser-storage.js";
import { afterKey, ENTER } from "./spelling.js";

export class Typing {
  /** The row that Enter would play. */
  draft = [];
  #waiting = [];
  #judging = false;
  #game;
  #events;
  #memo;
  #seen;
  #restored = 0;

  /** `events` has `changed()`, and `foreign(key)` for a character with no symbol. */
  constructor(game, events) {
    this.#game = game;
    this.#events = events;
    this.#memo = `typing:${game.address}`;
    const kept = tabStore.get(this.#memo);
    if (kept) {
      ({ draft: this.draft, waiting: this.#waiting, seen: this.#seen } = kept);
      this.#restored = this.#waiting.length;
    }
  }

  press(...keys) {
    this.#waiting.push(...keys);
    this.#work();
  }

  /** The draft, then any rows typed ahead of it. The last is the one being typed. */
  rows(expected, alsoPressed = []) {
    const keyboard = this.#game.keyboard ?? expected.keyboard;
    const width = this.#game.view?.width ?? expected.width ?? undefined;
    const rows = [this.draft];
    for (const key of [...this.#unfinished(), ...alsoPressed]) {
      const row = rows.at(-1);
      if (key !== ENTER) rows[rows.length - 1] = afterKey(row, key, keyboard, width) ?? row;
      else if (row.length) rows.push([]);
    }
    return rows;
  }

  /** Called with each new view. A draft that has been played, by a lost reply too, is done with. */
  catchUp(view) {
    const seen = this.#seen;
    const otherGame = seen && seen.id !== view.id;
    const played = seen && view.guesses.slice(seen.turn).includes(this.draft.join(""));
    if (otherGame) this.#waiting.splice(0, this.#restored);
    if (otherGame || played || view.status !== "playing") this.draft = [];
    this.#restored = 0;
    this.#seen = { id: view.id, turn: view.guesses.length };
    this.#work();
  }

  #unfinished() {
    return this.#judging ? [ENTER, ...this.#waiting] : this.#waiting;
  }

  #work() {
    const { view, keyboard } = this.#game;
    if (view && view.status !== "playing") this.#waiting = [];
    while (view && !this.#judging && this.#waiting.length) {
      const key = this.#waiting.shift();
      if (key === ENTER) {
        if (this.draft.length) this.#submit();
        continue;
      }
      const row = afterKey(this.draft, key, keyboard, view.width);
      if (row) this.draft = row;
      else this.#events.foreign(key);
    }
    tabStore.set(this.#memo, { draft: this.draft, waiting: this.#unfinished(), seen: this.#seen });
    this.#events.changed();
  }

  async #submit() {
    this.#judging = true;
    if (await this.#game.guess(this.draft.join(""))) this.draft = [];
    this.#judging = false;
    this.#work();
  }
}
