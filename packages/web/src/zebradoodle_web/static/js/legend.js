// How a mode's marks look and sound. All of it comes from the legend that core sends.

import { make, update } from "./dom.js";
import { say } from "./language.js";

export const UNMARKED = "unmarked";
// These three are told apart without colour by their weight and shape. See marks.css.
const USUAL = { correct: "green", present: "yellow", absent: "grey" };

const isUsual = (mark) => Object.hasOwn(USUAL, mark);
export const isMarked = (mark) => Boolean(mark) && mark !== UNMARKED;

export class Legend {
  #entries;
  #signed;

  constructor(entries = []) {
    this.#entries = new Map(entries.map((entry) => [entry.name, entry]));
    this.#signed = entries.some(({ name }) => !isUsual(name));
  }

  /**
   * The attributes that give an element the look of `mark`. No mark takes that look away.
   * What is wider than a letter has no telling shape, and so is always `signed`.
   */
  look(mark, signed = this.#signed && mark !== "present") {
    const entry = this.#entries.get(mark);
    return {
      "data-mark": mark,
      "data-colour": entry?.colour ?? (isUsual(mark) && USUAL[mark]),
      "data-sign": (signed && (entry?.sign ?? (mark === "correct" && "✓"))) || null,
    };
  }

  /** What a screen reader calls `mark`. A winning row is correct, whatever the legend has. */
  label(mark) {
    return this.#entries.get(mark)?.label ?? (mark === "correct" ? say("correct") : "");
  }

  paint(element, mark) {
    update(element, this.look(mark));
  }

  /** Marks at their smallest, for a key or the strip. Absent is no more than an empty dot. */
  dots(marks) {
    const colour = (mark) => mark !== "absent" && this.look(mark)["data-colour"];
    const dot = (mark) => make("i", { "data-colour": colour(mark), "data-dot": mark });
    return make("span.dots", marks.map(dot));
  }
}
