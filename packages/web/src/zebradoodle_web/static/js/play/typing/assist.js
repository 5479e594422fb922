// The line above the keys: the guesses that complete the typing, or what its next place may hold.

import { action, byId, fill, make } from "../../dom.js";
import { say } from "../../language.js";
import { onChange } from "../../watch.js";
import { ranges } from "../ranges.js";

const MOST_OFFERED = 30;

export class Assist {
  #element = byId("assist");
  #choose;

  constructor(choose) {
    this.#choose = choose;
  }

  /** It keeps its room for the whole game, so that the boards stay still. */
  set hidden(hidden) {
    this.#element.hidden = hidden;
  }

  offer(words, typed) {
    const none = typed
      ? say("No guess is spelt like that.")
      : say("Type to see guesses that match your letters.");
    this.#draw(words.slice(0, MOST_OFFERED), !words.length && none);
  }

  /** `tiles` are those still open for `place`, and are undefined once the row is full. */
  tell(place, tiles) {
    const open = tiles && ranges(tiles);
    this.#draw([], open && say("Open for place {place}:", { place: place + 1 }), open);
  }

  #draw = onChange((words, text, open) => {
    const button = (word) => action({ label: word, run: () => this.#choose(word) }, ".small");
    const line = text && make("p", text, open && [" ", make("b", { dir: "auto" }, open)]);
    fill(this.#element, words.map(button), line);
    this.#element.scrollLeft = 0;
  });
}
