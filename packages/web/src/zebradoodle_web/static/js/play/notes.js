// Where the keys can't be coloured, the player does the bookkeeping: a tap crosses a tile out.

import { tabStore } from "../browser-storage.js";
import { byId } from "../dom.js";

const TILES = ".played .word .tile";

export const takesNotes = ({ boards, same_width, status }) =>
  status === "playing" && same_width && boards.length === 1 && !Object.keys(boards[0].keys).length;

export class Notes {
  #element = byId("table");
  #view;

  constructor() {
    this.#element.addEventListener("click", ({ target }) => {
      const index = [...this.#element.querySelectorAll(TILES)].indexOf(target);
      if (index < 0 || !takesNotes(this.#view)) return;
      const crossed = new Set(this.#crossed());
      if (!crossed.delete(index)) crossed.add(index);
      tabStore.set(`notes:${this.#view.id}`, [...crossed]);
      this.draw(this.#view);
    });
  }

  draw(view) {
    this.#view = view;
    const crossed = this.#crossed();
    this.#element.classList.toggle("takes-notes", takesNotes(view));
    if (view.boards.length > 1) return;
    this.#element.querySelectorAll(TILES).forEach((tile, index) => {
      tile.classList.toggle("crossed", crossed.includes(index));
    });
  }

  #crossed() {
    return (takesNotes(this.#view) && tabStore.get(`notes:${this.#view.id}`)) || [];
  }
}
