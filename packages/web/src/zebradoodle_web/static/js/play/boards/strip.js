// Every board's state at a glance, and a way to jump to it.

import { byId, fill, make, update } from "../../dom.js";
import { icon } from "../../icons.js";

const NARROWEST = 30;
const ICONS = { solved: "tick", missed: "close", locked: "lock" };

export class Strip {
  #element = byId("strip");
  #choose;
  #numbers = [];

  constructor(choose) {
    this.#choose = choose;
  }

  draw(boards, focus, legend) {
    fill(byId("boards-note"), boards?.note);
    const strip = this.#element;
    strip.hidden = !(boards?.total > 1);
    if (strip.hidden) return;
    const { grids, width } = boards;
    this.#numbers = grids.map((grid) => grid.number);
    if (strip.children.length !== grids.length) {
      const chip = (_, slot) =>
        make("button.chip", { type: "button", click: () => this.#choose(this.#numbers[slot]) });
      fill(strip, grids.map(chip));
    }
    // Two lines at most. Past that, the strip scrolls sideways.
    const lines = grids.length * NARROWEST > strip.clientWidth ? 2 : 1;
    const columns = Math.ceil(grids.length / lines);
    update(strip, { "--columns": columns, "--least": columns > 16 ? "26px" : "16px" });
    const fitsAnswer = Math.min(strip.clientWidth / columns, 84) >= 7.5 * width + 4;
    grids.forEach((grid, slot) => {
      const [{ number, state, label, answer }, chip] = [grid, strip.children[slot]];
      const pressed = `${number === focus}`;
      update(chip, { "data-state": state, "aria-label": label ?? number, "aria-pressed": pressed });
      const sign = state === "open" ? dots(grid, legend) : icon(ICONS[state]);
      if (state !== "solved") fill(chip, number, sign);
      else fill(chip, fitsAnswer && answer ? make("b", answer) : sign);
    });
  }

  jumpTo(number) {
    const chip = this.#element.children[this.#numbers.indexOf(number)];
    chip?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** One dot for each tile. Placed letters keep their places, and found ones fill the gaps. */
function dots({ placed, unplaced }, legend) {
  let found = unplaced.length;
  const mark = (symbol) => (symbol ? "correct" : found-- > 0 ? "present" : null);
  return legend.dots(placed.map(mark));
}
