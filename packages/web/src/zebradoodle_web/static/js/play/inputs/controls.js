// An input's buttons. They are kept from one drawing to the next, and so is the focus.

import { action, byId, fill, make, set } from "../../dom.js";

/** `text` as a search compares it: with no case and no accents. */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Whether a key is neither a shortcut of the browser's nor meant for a dialog. */
export const isForGame = (event) =>
  Boolean(event.key) &&
  !event.target.closest("dialog") &&
  (event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey));

export class Controls {
  #bar = make("div.buttons");
  #buttons = [];

  /** The elements `above` stand over the buttons. */
  constructor(...above) {
    // A clicked button must not take the focus, or the next Enter would press it again.
    const mousedown = (event) => event.target.matches("input") || event.preventDefault();
    this.element = make("div.controls.stack.tight", { hidden: true, mousedown }, above, this.#bar);
    byId("controls").append(this.element);
  }

  /** Each button has a `label` and `run()`, and may be `primary`, or `idle` for now. */
  draw(buttons) {
    const labels = (list) => JSON.stringify(list.map(({ label }) => label));
    const before = labels(this.#buttons);
    this.#buttons = buttons.filter(Boolean);
    if (before !== labels(this.#buttons)) {
      const button = ({ label, primary }, place) =>
        action({ label, run: () => this.#buttons[place].run() }, primary ? ".primary" : "");
      fill(this.#bar, this.#buttons.map(button));
      this.#bar.classList.toggle("many", this.#buttons.length > 4);
    }
    this.#buttons.forEach(({ idle }, place) =>
      set(this.#bar.children[place], "aria-disabled", idle && "true"),
    );
  }
}
