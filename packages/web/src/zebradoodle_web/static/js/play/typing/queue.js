// What has been typed. Keys wait their turn while the API is asked, so none is ever lost, and
// the outcome is the same however slow the reply.

import { tabStore } from "../../browser-storage.js";
import { boardsOf } from "../scene.js";
import { afterKey, ENTER, guessOf } from "./spelling.js";

export class Queue {
  /** The text of the row that Enter would play. */
  draft = "";
  #waiting = [];
  #judging = false;
  #game;
  #events;
  #memo;
  #seen;
  #restored = 0;

  /**
   * `events` has `changed()`, `foreign(key)` for a character that is on no key, `refused(reason)`,
   * and `again()` to repeat a move that got no reply.
   */
  constructor(game, events) {
    this.#game = game;
    this.#events = events;
    this.#memo = `draft:${game.address}`;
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

  /** The draft, then any typed ahead of it. The last is the one being typed. */
  drafts(keyboard, shape, alsoPressed = []) {
    const drafts = [this.draft];
    for (const key of [...this.#unfinished(), ...alsoPressed]) {
      const draft = drafts.at(-1);
      if (key !== ENTER) drafts[drafts.length - 1] = afterKey(draft, key, keyboard, shape) ?? draft;
      else if (draft) drafts.push("");
    }
    return drafts;
  }

  /** Called with each new view. A draft that has been played, by a lost reply too, is done with. */
  catchUp() {
    const [{ view }, seen] = [this.#game, this.#seen];
    const otherGame = seen && seen.id !== view.id;
    const played = seen && this.#wasPlayed(this.draft, seen.turn);
    if (otherGame) this.#waiting.splice(0, this.#restored);
    if (otherGame || played || !view.open) this.draft = "";
    this.#restored = 0;
    this.#seen = { id: view.id, turn: view.guesses.length };
    this.#work();
  }

  #moveOf(draft) {
    const { view, keyboard } = this.#game;
    return guessOf(draft, keyboard, boardsOf(view).given);
  }

  /** Whether `draft` was played at `turn` or since. Core may write a move unlike the keys. */
  #wasPlayed(draft, turn) {
    const { view, keyboard } = this.#game;
    const typed = (move) => afterKey("", move, keyboard, boardsOf(view)) ?? "";
    const same = (move) => this.#moveOf(typed(move)) === this.#moveOf(draft);
    return Boolean(draft) && view.guesses.slice(turn).some(same);
  }

  #unfinished() {
    return this.#judging ? [ENTER, ...this.#waiting] : this.#waiting;
  }

  #work() {
    const { view, keyboard } = this.#game;
    if (view && !(view.open && boardsOf(view))) this.#waiting = [];
    while (view && !this.#judging && this.#waiting.length) {
      const key = this.#waiting.shift();
      if (key === ENTER) {
        if (this.draft) this.#submit();
        continue;
      }
      const draft = afterKey(this.draft, key, keyboard, boardsOf(view));
      if (draft === null) this.#events.foreign(key);
      else this.draft = draft;
    }
    tabStore.set(this.#memo, { draft: this.draft, waiting: this.#unfinished(), seen: this.#seen });
    this.#events.changed();
  }

  async #submit() {
    this.#judging = true;
    const [draft, turn] = [this.draft, this.#game.view.guesses.length];
    const reply = await this.#game.play(this.#moveOf(draft), this.#events.again);
    if (reply?.error && !this.#wasPlayed(draft, turn)) this.#events.refused(reply.error);
    else if (reply) this.draft = "";
    this.#judging = false;
    this.#work();
  }
}
