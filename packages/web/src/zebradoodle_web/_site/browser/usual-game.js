// A game with the usual rules, played from one view to the next without Python.
//
// A view starts as core drew it, and only what a move changes is written here. Of the fields that
// are there for solvers it has just `tiles`, which no page reads.

import { facesOf, tilesOf } from "../js/play/typing/spelling.js";
import { hasSyllables, syllables } from "../js/play/typing/syllables.js";
import { difficultyRefusal, known, refusal, said, score } from "./usual-rules.js";

// Beyond so many boards, the news names only those that a move solved.
const FEW = 4;
const LONGEST_TILE = 30;
const KEYCAP = "\ufe0f\u20e3";

const boardsIn = (parts) => parts.find(({ kind }) => kind === "boards");
const allCorrect = (marks) => marks.every((mark) => mark === "correct");

/** Each move gives the next view, or null if only Python can tell what that is. */
export class UsualGame {
  #view;
  #keyboard;
  #rules;
  #phrases;
  #palette;
  #boards;

  /** `rules` is the part of an opening that the view hides. */
  constructor({ view, keyboard }, rules, palette) {
    this.#view = structuredClone(view);
    this.#keyboard = keyboard;
    this.#rules = rules;
    this.#phrases = rules.phrases;
    this.#palette = palette;
    this.#boards = boardsIn(this.#view.scene.parts);
  }

  /** `words` maps each legal guess to how it is written, if that is not as it is typed. */
  guess(text, words) {
    const [view, phrases] = [this.#view, this.#phrases];
    if (view.scene.offer && text === view.scene.offer.button.move) {
      this.#boards.height = null;
      return this.#drawn();
    }
    if (!view.open) return this.#refused(phrases.game_over);
    const { typed, foreign } = this.#read(text);
    if (foreign) return foreign === "_" ? this.#refused(phrases.has_blank) : null;
    const { given, grids } = this.#boards;
    const needed = given.filter((gap) => !gap).length;
    if (typed.length !== needed) {
      const wrong = typed.length < needed ? phrases.too_short : phrases.too_long;
      return this.#refused(refusal(wrong, { typed: typed.length }));
    }

    const tiles = given.map((gap) => gap ?? typed.shift());
    const [word, faces] = [tiles.join(""), facesOf(tiles, this.#keyboard, this.#boards)];
    const shown = hasSyllables(this.#keyboard) ? syllables(word, this.#keyboard) : faces.join("");
    const { answers, any_letters: anyLetters } = this.#rules;
    const legal = anyLetters || words.has(word) || answers.some((it) => it.tiles.join("") === word);
    const open = grids.filter(({ state }) => state === "open");
    const boards = open.map((grid) => ({ number: grid.number, clues: this.#clues(grid) }));
    const reason =
      (!legal && refusal(phrases.not_in_word_list, { guess: shown })) ||
      (view.guesses.includes(shown) && refusal(phrases.already_guessed, { guess: shown })) ||
      difficultyRefusal(tiles, boards, view.difficulty, phrases);
    if (reason) return this.#refused(reason);

    view.guesses.push(shown);
    view.tiles.push(tiles);
    const line = { text: shown, tiles: faces, ...words.get(word), cells: [], truth: null };
    for (const { lines, number } of open) {
      lines.push({ ...line, marks: score(tiles, answers[number - 1].tiles) });
    }
    return this.#drawn();
  }

  /** This also declines to play on. */
  giveUp() {
    if (this.#view.open) return this.#drawn(true);
    return this.#view.scene.offer ? this.#drawn(false, true) : this.#view;
  }

  #refused([code, text]) {
    return { ...this.#view, error: text, error_code: code };
  }

  /** The tiles of `text` without its gaps, and the first that is `foreign` to the keys. */
  #read(text) {
    const { spellings, keys, gaps, joiners } = this.#keyboard;
    const spell = (char) => spellings[char] ?? char;
    // A Korean syllable types its letters.
    const spelt = [...text].map((char) => spellings[char] ?? [...char.normalize("NFD")].map(spell));
    const tiles = tilesOf(spelt.flat().join(""), this.#keyboard);
    const typed = tiles.filter((tile) => !gaps.includes(tile));
    const all = keys.flat();
    // A tile may be a letter with signs, but a sign can't stand alone.
    const isTile = (tile) =>
      !joiners.includes([...tile][0]) &&
      (all.includes(tile) ||
        (tile.length < LONGEST_TILE && [...tile].every((it) => all.includes(it))));
    return { typed, foreign: typed.find((tile) => !isTile(tile)) };
  }

  #clues({ lines }) {
    return lines.map(({ marks }, turn) => [this.#view.tiles[turn], marks]);
  }

  /** The view, with all that follows from the rows. */
  #drawn(gaveUp = false, declined = false) {
    const [view, boards, phrases] = [this.#view, this.#boards, this.#phrases];
    const [{ scene }, { grids, height }, played] = [view, boards, view.guesses.length];
    const playedOn = height !== phrases.budget;
    const turn = (playedOn ? phrases.turns_on : phrases.turns)[played];
    if (!turn) return null;
    const solved = grids.filter(({ lines }) => lines.length && allCorrect(lines.at(-1).marks));
    const all = solved.length === grids.length;
    const open = !(all || gaveUp || played === height);
    const tally = phrases.tallies[solved.length];
    const meters = [tally.meter, turn.meter].filter(Boolean);

    const drawGrids = (told) =>
      grids.map((grid) => {
        const state = solved.includes(grid) ? "solved" : open ? "open" : "missed";
        return this.#grid(grid, state, told);
      });
    const partsOf = (told) => [
      ...meters.map(({ part }) => part),
      { ...boards, grids: drawGrids(told), just_solved: this.#justSolved(solved) },
    ];
    scene.parts = partsOf(!open);
    scene.input = { ...scene.input, label: turn.label, keys: sharedKeys(scene.parts) };
    const offered = phrases.offer && !(open || all || gaveUp || declined);
    scene.offer = offered ? { ...phrases.offer, parts: partsOf(false) } : null;
    view.open = open;
    view.answers = open ? null : this.#rules.answers.map(({ tiles }) => tiles.join(""));
    view.can_hint = open ? this.#rules.can_hint : this.#rules.can_review;
    view.hint_warning = open && !view.hints ? this.#rules.hint_warning : null;

    if (playedOn) {
      const end = open ? phrases.playing_on : all ? phrases.solved_late : {};
      this.#end("lost", { verdict: tally.gave_up, headline: phrases.got_away, ...end }, true);
    } else if (all) {
      this.#end("won", turn.won);
    } else if (!open) {
      const verdict = gaveUp ? tally.gave_up : tally.lost;
      this.#end("lost", { verdict, headline: phrases.got_away });
    }
    const standing = open ? meters.map(({ heard }) => heard) : [scene.offer?.text ?? view.verdict];
    scene.news = [...this.#latest(boardsIn(scene.parts)), ...standing];
    return view;
  }

  #grid(grid, state, told) {
    const { text, note, links } = this.#rules.answers[grid.number - 1];
    const facts = known(this.#clues(grid), this.#boards.width, this.#keyboard.gaps);
    const [placed, found] = [facts.placed.filter(Boolean).length, facts.unplaced.length];
    const answer = told || state === "solved" ? text : null;
    const { labels } = this.#phrases;
    const label = state === "open" && (placed || found) ? labels.begun : labels[state];
    const values = { number: grid.number, placed, found, answer };
    return {
      ...grid,
      ...facts,
      ...(told ? { note, links } : { note: null, links: [] }),
      state,
      answer,
      label: said(state === "missed" && !told ? labels.untold : label, values),
    };
  }

  #justSolved(solved) {
    const just = solved.filter(({ lines }) => lines.length === this.#view.guesses.length);
    if (this.#boards.total === 1 || !just.length) return "";
    const [{ lines, number }] = just;
    return said(this.#phrases.just_solved, { guess: lines.at(-1).text, number });
  }

  #end(status, { verdict, headline }, playedOn = false) {
    const [view, { answers, share }] = [this.#view, this.#rules];
    const played = view.guesses.length;
    view.result ??= { ...this.#phrases.result, score: played };
    Object.assign(view, { status, headline, verdict: said(verdict, { answer: answers[0].text }) });
    const outOf = this.#phrases.out_of[view.difficulty];
    const score = playedOn ? "X" : `${status === "won" ? played : "X"}${outOf}`;
    const squares = view.open ? "" : this.#squares().join("\n");
    view.share = said(playedOn ? share.played_on : share.usual, { score, squares }).trimEnd();
  }

  /** The rows of one board, or else the turn on which each board was solved. */
  #squares() {
    const { grids, given, height } = this.#boards;
    const { squares, square_row: row, missed } = this.#phrases;
    if (grids.length === 1) {
      const square = (mark, place) => (given[place] === " " ? " " : squares[this.#palette][mark]);
      return grids[0].lines.map(({ marks }) => said(row, { squares: marks.map(square).join("") }));
    }
    const digits = `${height ?? this.#view.guesses.length}`.length;
    const cells = grids.map(({ lines }) =>
      lines.length && allCorrect(lines.at(-1).marks)
        ? `${lines.length}`.padStart(digits, "0").replace(/\d/g, `$&${KEYCAP}`)
        : missed.repeat(digits),
    );
    const across = Math.min(4, Math.max(2, Math.floor(Math.sqrt(cells.length))));
    const rows = Array(Math.ceil(cells.length / across)).fill();
    return rows.map(() => cells.splice(0, across).join(digits > 1 ? " " : ""));
  }

  /** What the latest guess showed, for a screen reader. */
  #latest({ grids, total }) {
    const [phrases, played] = [this.#phrases, this.#view.guesses.length];
    if (!played) return phrases.shape;
    const sentence = (text) => (/[.!?]$/.test(text) ? text : said(phrases.sentence, { text }));
    const row = ({ number, lines }) => spokenRow(lines.at(-1), phrases.speech, number);
    const marked = grids.filter(({ lines }) => lines.length === played);
    const solved = marked.filter(({ state }) => total > 1 && state === "solved");
    return [
      ...(total <= FEW ? marked.map(row) : [sentence(marked[0].lines.at(-1).text)]),
      ...solved.map(({ label }) => sentence(label)),
    ];
  }
}

/** A marked line in words. `number` is that of its board. */
export function spokenRow({ text, tiles, marks }, say, number) {
  const join = (texts, pair) => texts.reduce((first, next) => said(pair, { first, next }));
  const words = [[]];
  tiles.forEach((tile, place) => {
    if (tile === " ") words.push([]);
    else words.at(-1).push(said(say.marks[marks[place]], { tile: say.symbols[tile] ?? tile }));
  });
  const clauses = words.filter(({ length }) => length).map((word) => join(word, say.comma));
  const told = allCorrect(marks) ? say.all_correct : join(clauses, say.semicolon);
  return said(say.row, { number, guess: text, marks: told });
}

/** The marks that keys have on every unsolved board. With none left, on them all. */
function sharedKeys(parts) {
  const { grids } = boardsIn(parts);
  const unsolved = grids.filter(({ state }) => state !== "solved");
  const [first, ...others] = unsolved.length ? unsolved : grids;
  const agreed = ([key, mark]) => others.every(({ keys }) => keys[key] === mark);
  return Object.fromEntries(Object.entries(first.keys).filter(agreed));
}
