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

  offer = onChange((words, typed) => {
    const button = (word) => action({ label: word, run: () => this.#choose(word) }, ".small");
    const none = typed
      ? say("No guess is spelt like that.")
      : say("Type to see guesses that match your letters.");
    this.#show(words.length ? words.slice(0, MOST_OFFERED).map(button) : make("p", none));
  });

  /** `tiles` are those still open for `place`, and are undefined once the row is full. */
  tell = onChange((place, tiles) => {
    const label = say("Open for place {place}:", { place: place + 1 });
    this.#show(
      tiles?.length > 0 && make("p", label, " ", make("b", { dir: "auto" }, ranges(tiles))),
    );
  });

  #show(content) {
    fill(this.#element, content);
    this.#element.scrollLeft = 0;
  }
}
