// A text to write from memory. The device says it if it can, and otherwise it is shown. It is
// never on the page while the text box has anything in it.

import { action, fill, make } from "../../dom.js";
import { say } from "../../language.js";

const RATE = 0.85;
const VOICES_WAIT = 400; // milliseconds, as a browser lists its voices only after the page loads

/** Any voice that is not the device's own would send the text to a server. */
function voiceOf(language) {
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const liked = [language, ...navigator.languages.map((each) => each.toLowerCase())];
  const rank = (voice) =>
    [voice.default, ...liked.map((each) => each === tag(voice)), true].indexOf(true);
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tag(voice).split("-")[0] === language.split("-")[0])
    .sort((a, b) => rank(a) - rank(b))[0];
}

const voicesListed = () =>
  new Promise((listed) => {
    if (globalThis.speechSynthesis?.getVoices().length !== 0) return listed();
    speechSynthesis.addEventListener("voiceschanged", listed, { once: true });
    setTimeout(listed, VOICES_WAIT);
  });

export class Covered {
  #element = make("div.covered.stack.tight", { "aria-live": "polite" });
  #box;
  #turn;
  #part;
  #voice;
  /** Whether it is to be shown, while nothing is typed. Null until that is known. */
  #shown = null;

  constructor(box) {
    this.#box = box;
    box.whenTyped = () => this.#show();
    // A tap must not shut a phone's keyboard.
    this.#element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  draw(part, { view }) {
    const turn = `${view.id} ${view.guesses.length}`;
    if (turn !== this.#turn) this.#begin(part, turn);
    return this.#element;
  }

  async #begin(part, turn) {
    [this.#turn, this.#part, this.#shown] = [turn, part, null];
    this.#show();
    if (part.language) await voicesListed();
    if (turn !== this.#turn) return;
    this.#voice = part.language && voiceOf(part.language);
    this.#shown = !this.#voice;
    this.#show();
    if (this.#voice) this.#speak();
  }

  #speak() {
    const [voice, turn] = [this.#voice, this.#turn];
    const speech = new SpeechSynthesisUtterance(this.#part.text);
    Object.assign(speech, { voice, lang: voice.lang, rate: RATE });
    speech.addEventListener("error", ({ error }) => {
      // A page may not speak before its first tap, and the button is there for that.
      if (turn !== this.#turn || ["not-allowed", "interrupted", "canceled"].includes(error)) return;
      [this.#voice, this.#shown] = [null, true];
      this.#show();
    });
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  }

  #look() {
    this.#shown = true;
    this.#box.clear();
  }

  #show() {
    if (this.#shown === null) return fill(this.#element);
    const visible = this.#shown && !this.#box.sending && !this.#box.begun;
    const state = `${this.#turn} ${visible} ${Boolean(this.#voice)}`;
    if (state === this.#element.dataset.state && this.#element.firstChild) return;
    this.#element.dataset.state = state;
    const listening = this.#voice ? say("Listen, then spell it.") : say("Now spell it.");
    const { text } = this.#part;
    const hear = { label: say("Hear the word"), run: () => this.#speak() };
    const look = { label: say("Show the word"), run: () => this.#look() };
    fill(
      this.#element,
      make("p.soft", visible ? say("Look at it. It is covered when you type.") : listening),
      visible
        ? make("p.word", { dir: "auto", translate: "no", "--letters": text.length }, text)
        : make("p.word.cover", { "aria-hidden": true }),
      make("div.buttons", this.#voice && action(hear), !visible && action(look, ".small")),
    );
  }
}
