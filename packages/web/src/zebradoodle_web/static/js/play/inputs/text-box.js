// A free line of text, in a real input. Completions or the scene's tiles may help to type it.

import { tabStore } from "../../browser-storage.js";
import { action, fill, hasTouchScreen, make, set, shake, update } from "../../dom.js";
import { say } from "../../language.js";
import { toast } from "../../toast.js";
import { onChange } from "../../watch.js";
import { partsOf } from "../scene.js";
import { Controls, folded, isForGame } from "./controls.js";

const MOST_OFFERED = 12;

export class TextBox {
  /** A tap on a tile leaves the focus in the box. */
  keepsFocus = true;
  /** Whether a line is on its way to be judged. */
  sending = false;
  whenTyped = () => {};
  #field = make("input", {
    id: "line",
    dir: "auto",
    enterkeyhint: "go",
    autocapitalize: "none",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    writingsuggestions: "false",
  });
  #line = make("div.text-line", this.#field);
  #list = make("div.assist", {
    id: "options",
    role: "listbox",
    "aria-label": say("Help with typing"),
  });
  #keys = make("div.extra-keys.buttons", { role: "group", "aria-label": say("More letters") });
  #controls = new Controls(this.#list, this.#keys);
  #offered = [];
  #active = -1;
  #unsure = null;
  #game;
  #tiles;
  #view;
  #memo;

  constructor(game, tiles) {
    [this.#game, this.#tiles, this.#memo] = [game, tiles, `line:${game.address}`];
    const field = this.#field;
    field.addEventListener("input", () => this.#typed());
    field.addEventListener("click", () => (field.inputMode = "text"));
    field.addEventListener("blur", () => this.#hideDeviceKeyboard());
    document.addEventListener("keydown", (event) => tiles.input === this && this.#keydown(event));
  }

  get begun() {
    return this.#field.value !== "";
  }

  /** Where there are tiles, the box goes above them, so that no thumb hides it. */
  get aboveTiles() {
    return this.#tiles.input === this && this.#line;
  }

  /** A line whose reply was lost is put back in the box, and may yet turn out to be played. */
  catchUp() {
    const [{ guesses }, unsure] = [this.#view, this.#unsure];
    if (!unsure || guesses.length === unsure.turn) return;
    this.#unsure = null;
    if (this.#field.value === unsure.text) this.#write("");
  }

  layOut({ view }, active) {
    const [element, tiles] = [this.#controls.element, this.#tiles];
    const opens = active && (element.hidden || view.id !== this.#view.id);
    this.#view = view;
    element.hidden = !active;
    if (active) tiles.input = this;
    else if (tiles.input === this) tiles.input = null;
    element.classList.toggle("inline", !this.#part);
    if (active && !this.#part && this.#line.parentElement !== element) this.#keys.after(this.#line);
    if (!opens) return;
    const kept = tabStore.get(this.#memo);
    this.#field.value = kept?.game === view.id ? kept.text : "";
    this.#hideDeviceKeyboard();
    queueMicrotask(() => this.focus());
  }

  draw() {
    if (this.#tiles.input !== this) return;
    const [{ label }, part] = [this.#view.scene.input, this.#part];
    const completes = this.#game.keyboard.completions.length > 0;
    update(this.#field, {
      "aria-label": label || say("Your move"),
      placeholder: label,
      role: completes && "combobox",
      "aria-controls": completes && "options",
      "aria-autocomplete": completes && "list",
    });
    this.#list.hidden = !completes;
    this.#drawKeys(this.#view.scene.input.extra_keys);
    const spelt = part?.rows.flatMap((row) => row.map((tile) => tile?.text)).join("");
    this.#line.classList.toggle("capitals", Boolean(spelt) && spelt === spelt.toUpperCase());
    this.#controls.draw([
      part && { label: say("Delete"), run: () => this.#erase() },
      part?.shuffle && { label: say("Shuffle"), run: () => this.#tiles.shuffle() },
      { label: say("Enter"), run: () => this.#submit(), primary: true },
    ]);
    this.#offer();
  }

  /** A phone's keyboard covers half the puzzle, so only the player opens it. */
  focus() {
    if (!hasTouchScreen()) this.#field.focus({ preventScroll: true });
  }

  tap(tile) {
    this.#insert(tile.text);
    this.#tiles.pop(tile);
  }

  clear() {
    this.#write("");
  }

  #insert(text) {
    const { selectionStart, selectionEnd } = this.#field;
    this.#field.setRangeText(text, selectionStart, selectionEnd, "end");
    this.#typed();
  }

  #drawKeys = onChange((keys) => {
    const button = (key) => action({ label: key, run: () => this.#insert(key) });
    fill(this.#keys, keys.map(button));
  });

  get #part() {
    return partsOf(this.#view, "tiles")[0];
  }

  #hideDeviceKeyboard() {
    this.#field.inputMode = this.#part && hasTouchScreen() ? "none" : "text";
  }

  #write(text) {
    this.#field.value = text;
    this.#typed();
  }

  #erase() {
    const { value, selectionStart, selectionEnd } = this.#field;
    const letters = [...new Intl.Segmenter().segment(value)];
    const all = selectionEnd - selectionStart === value.length;
    this.#write(all ? "" : value.slice(0, letters.at(-1).index));
  }

  #typed() {
    tabStore.set(this.#memo, { game: this.#view.id, text: this.#field.value });
    this.#active = -1;
    this.#offer();
    this.whenTyped();
  }

  /** Those that start with `text` come first, then those with a word that does. */
  #matches(text) {
    const [sought, played] = [folded(text).trim(), this.#view.guesses.map(folded)];
    const rank = (word) =>
      [word.startsWith(sought), word.includes(` ${sought}`), true].indexOf(true);
    return this.#game.keyboard.completions
      .map((word) => ({ word, plain: folded(word) }))
      .filter(({ plain }) => sought && plain.includes(sought) && !played.includes(plain))
      .sort((a, b) => rank(a.plain) - rank(b.plain))
      .map(({ word }) => word);
  }

  #offer() {
    if (this.#list.hidden) return;
    this.#offered = this.#matches(this.#field.value).slice(0, MOST_OFFERED);
    const option = (word, place) => {
      const chosen = {
        "aria-selected": `${place === this.#active}`,
        click: () => this.#write(word),
      };
      return make("div.button.small", { id: `option-${place}`, role: "option", ...chosen }, word);
    };
    fill(this.#list, this.#offered.map(option));
    set(this.#field, "aria-expanded", `${this.#offered.length > 0}`);
    set(this.#field, "aria-activedescendant", this.#active >= 0 && `option-${this.#active}`);
    this.#list.children[Math.max(this.#active, 0)]?.scrollIntoView({ block: "nearest" });
  }

  /** The box is emptied at once, so that the next word can be typed while this one is judged. */
  async #submit() {
    const text = this.#offered[this.#active] ?? this.#field.value;
    if (!text.trim()) return;
    this.sending = true;
    this.#write("");
    const reply = await this.#game.move(text.trim());
    this.sending = false;
    this.whenTyped();
    if ((reply && !reply.error) || this.begun || !this.#view.open) return;
    const [only, ...others] = this.#matches(text);
    if (reply && only && !others.length && folded(only) !== folded(text.trim())) {
      this.#write(only);
      return toast(say("Press Enter to play {guess}", { guess: only }));
    }
    if (!reply) this.#unsure = { text, turn: this.#view.guesses.length };
    // It stays to be read or mended, and the next letter replaces it.
    this.#write(text);
    if (!others.length) this.#field.setSelectionRange(0, text.length);
    shake([this.#field]);
  }

  #keydown(event) {
    const { key, target } = event;
    if (!isForGame(event) || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const stops = this.#offered.length + 1;
    if (key === "Enter" && !target.closest("a, button")) {
      if (!event.repeat) this.#submit();
    } else if (target !== this.#field) {
      // The browser then types the key into the box.
      if (key === "Backspace" || (key !== " " && [...key].length === 1)) this.#field.focus();
      return;
    } else if (step && stops > 1) {
      this.#active = ((this.#active + 1 + step + stops) % stops) - 1;
      this.#offer();
    } else if (key === "Escape") this.#write("");
    else return;
    event.preventDefault();
  }
}
