// Physical keys, a phone's own keyboard and IMEs all type through one real text input.

import { byId, hasTouchScreen, set } from "../../dom.js";
import { BACKSPACE, ENTER, keysBetween } from "./spelling.js";

const ACTS_ON_ENTER = "a, button, summary";
// Any other key types text, and may type several characters, as Arabic’s لا does.
const NAMED_KEY = /^[A-Z][A-Za-z0-9]+$/;
// What a browser reports for a key that an IME has taken.
const IME_KEY = 229;
const HANGUL = /\p{Script=Hangul}$/u;
const LONGEST_PASTE = 1000;

// AltGr, which types letters, counts as Ctrl and Alt on Windows.
const isShortcut = (event) =>
  (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");

export class Field {
  #field = byId("guess");
  #written = "";
  #draft = "";
  #composing = false;
  #justComposed = false;
  #events;

  /**
   * `events` has `press(...keys)`, `composing()`, `draftOf(text)`, `space()` for the key that the
   * space bar stands for, and `steer(key)`, which is true if it took the key.
   */
  constructor(events) {
    this.#events = events;
    const field = this.#field;
    this.#hideDeviceKeyboard();
    field.addEventListener("blur", () => this.#hideDeviceKeyboard());
    field.addEventListener("compositionstart", () => (this.#composing = true));
    field.addEventListener("compositionend", () => {
      // An IME may start to compose again in the same breath, and loses that if the text changes.
      this.#justComposed = true;
      this.#commit();
      setTimeout(() => {
        this.#justComposed = false;
        this.show(this.#draft);
      });
    });
    field.addEventListener("input", () => (this.#composing ? events.composing() : this.#commit()));
    document.addEventListener("keydown", (event) => this.#keydown(event));
    document.addEventListener("paste", (event) => {
      if (!this.#isOurs(event)) return;
      event.preventDefault();
      const text = event.clipboardData.getData("text").trim().slice(0, LONGEST_PASTE);
      this.press(...text.normalize("NFC"));
    });
    this.focus();
  }

  /** Presses the keys that first-paint.js has kept. */
  catchUp() {
    const typed = window.earlyKeys.filter(({ target }) => !target.closest(ACTS_ON_ENTER));
    window.earlyKeys = null;
    for (const { key = "" } of typed.filter((event) => !isShortcut(event))) {
      if (key === ENTER || key === BACKSPACE || !NAMED_KEY.test(key)) this.press(key);
    }
  }

  /** The keys that an IME's unconfirmed text stands for. */
  get composed() {
    return this.#composing ? keysBetween(this.#written, this.#field.value) : [];
  }

  /** For keys that come from anywhere but the input itself. */
  press(...keys) {
    if (this.#composing) this.#commit();
    this.#events.press(...keys);
  }

  /** Keeps the input's text the same as `draft`, so that an edit of it is an edit of the row. */
  show(draft) {
    this.#draft = draft;
    if (this.#composing || this.#justComposed) return;
    // Safari composes Korean with no composition events, by replacing the last syllable in the
    // input. If that had been spelt out meanwhile, its other letters would stay and be doubled.
    if (HANGUL.test(this.#written) && this.#events.draftOf(this.#written) === draft) return;
    this.#written = draft;
    if (this.#field.value !== this.#written) this.#field.value = this.#written;
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  set enabled(enabled) {
    const reopens = enabled && this.#field.hidden;
    this.#field.hidden = !enabled;
    if (reopens) this.focus();
  }

  set description(text) {
    set(this.#field, "aria-description", text);
  }

  showDeviceKeyboard() {
    this.#field.blur();
    this.#field.inputMode = "text";
    this.focus();
  }

  #hideDeviceKeyboard() {
    if (hasTouchScreen()) this.#field.inputMode = "none";
  }

  #commit() {
    const keys = keysBetween(this.#written, this.#field.value);
    this.#written = this.#field.value.normalize("NFC");
    this.#composing = false;
    this.#events.press(...keys);
  }

  #isOurs(event) {
    return !this.#field.hidden && !event.target.closest?.("dialog[open]");
  }

  #keydown(event) {
    const { key, target } = event;
    if (!key || !this.#isOurs(event) || event.isComposing || event.keyCode === IME_KEY) return;
    if (isShortcut(event)) return;
    if (event.altKey && key.startsWith("Arrow")) return;
    if (key === ENTER || key === " ") {
      if (target.closest(ACTS_ON_ENTER)) return;
      if (key === " ") this.press(this.#events.space());
      else if (!event.repeat) this.press(key);
    } else if (key === BACKSPACE || key === "Delete") {
      this.press(BACKSPACE);
    } else if (!this.#events.steer(key)) {
      if (key === "Dead" || !NAMED_KEY.test(key)) this.#typeAtEnd();
      return;
    }
    event.preventDefault();
  }

  /** The browser types the character, and so sees to dead keys and layouts. */
  #typeAtEnd() {
    const field = this.#field;
    if (document.activeElement !== field) this.focus();
    const end = field.value.length;
    if (field.selectionEnd < end) field.setSelectionRange(end, end);
  }
}
