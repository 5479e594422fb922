// A word of the list game Spell, played without Python. Core drew each view that it can come to, so
// this only marks the attempts, as the game's letters.py does. A differential test holds it to that.

import { spokenRow } from "./usual-game.js";
import { said } from "./usual-rules.js";

// What is longer, or holds a character that can't be seen, is left to Python.
const PLAYABLE = /^(?:[^\p{C}\p{Zl}\p{Zp}]|\u200c|\u200d){0,40}$/u;
const MOST_EXTRA = 6;

const tidy = (text) => text.trim().replace(/\s+/g, " ");
const plain = (text) => tidy(text.normalize("NFKC").replace(/[’‘ʼ]/g, "'").replace(/[‐‑]/g, "-"));
const spelling = (text) => plain(text).replaceAll("İ", "i").toLowerCase();
const letters = (text) => text.normalize("NFC").match(/.[\p{Mn}\p{Mc}\p{Cf}]*/gu);

/** In capitals, Straße is STRASSE and ışık is IŞIK. */
function isRight(typed, word) {
  const inCapitals = (text) => {
    const [first = "", ...rest] = plain(text);
    return [plain(text).toUpperCase(), first.toUpperCase() + rest.join("").toLowerCase()];
  };
  return (
    spelling(typed) === spelling(word) ||
    inCapitals(word).includes(plain(typed)) ||
    inCapitals(typed).includes(plain(word))
  );
}

/** The letters of both in pairs, with the fewest faults. A pair may lack either. */
function aligned(ours, theirs) {
  const after = ({ faults, pairs }, cost, pair) => ({
    faults: faults + cost,
    pairs: [...pairs, pair],
  });
  // For each start of the word, its best pairing with what has been typed so far.
  let best = [{ faults: 0, pairs: [] }];
  for (const wanted of theirs) best.push(after(best.at(-1), 1, ["", wanted]));
  for (const typed of ours) {
    const above = best;
    best = [after(above[0], 1, [typed, ""])];
    for (const [place, wanted] of theirs.entries()) {
      const ways = [
        after(above[place + 1], 1, [typed, ""]),
        after(best.at(-1), 1, ["", wanted]),
        after(above[place], Number(spelling(typed) !== spelling(wanted)), [typed, wanted]),
      ];
      best.push(ways.reduce((first, next) => (next.faults < first.faults ? next : first)));
    }
  }
  return best.at(-1).pairs;
}

function marked(text, word) {
  const room = letters(word).length + MOST_EXTRA;
  let pairs = aligned(letters(text).slice(0, room + 1), letters(word));
  if (pairs.length > room) pairs = [...pairs.slice(0, room - 1), ["…", ""]];
  if (isRight(text, word)) pairs = letters(text).map((letter) => [letter, letter]);
  const tile = ([typed, wanted]) => (typed === " " && wanted !== " " ? "␣" : typed || "_");
  const mark = ([typed, wanted]) =>
    !typed ? "missing" : wanted && spelling(typed) === spelling(wanted) ? "correct" : "wrong";
  return { text, tiles: pairs.map(tile), marks: pairs.map(mark) };
}

/** As `UsualGame`. */
export class SpellingGame {
  #view;
  #rules;
  #palette;

  constructor({ view }, rules, palette) {
    this.#view = view;
    this.#rules = rules;
    this.#palette = palette;
  }

  guess(text) {
    const [{ open, guesses }, { phrases }, move] = [this.#view, this.#rules, tidy(text)];
    if (!open || !move) {
      const [code, error] = open ? phrases.empty : phrases.game_over;
      return { ...this.#view, error, error_code: code };
    }
    if (!PLAYABLE.test(text)) return null;
    const outcomes = isRight(move, phrases.word) ? phrases.won : phrases.missed;
    return this.#drawn(outcomes[guesses.length], [...guesses, move]);
  }

  giveUp() {
    const { open, guesses } = this.#view;
    return open ? this.#drawn(this.#rules.phrases.gave_up[guesses.length], guesses) : this.#view;
  }

  #drawn(outcome, guesses) {
    const { phrases, share } = this.#rules;
    const view = { ...this.#view, ...structuredClone(outcome.view), guesses };
    const { parts, news } = Object.assign(view.scene, { caption: this.#view.scene.caption });
    guesses.forEach((text, turn) => {
      const { lines } = parts.find(({ kind }) => kind === "grid");
      Object.assign(lines[turn], marked(text, phrases.word));
      news[outcome.first_row + turn] = spokenRow(lines[turn], phrases.speech);
    });
    const result = { score: outcome.score, squares: outcome.squares[this.#palette] };
    view.share = view.result && said(share.usual, result).trimEnd();
    return view;
  }
}
