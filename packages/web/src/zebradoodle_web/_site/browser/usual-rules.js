// The usual rules of guessing, for a game that is played before Python has arrived.
//
// This is the one copy of any of core's rules, and a differential test holds it to them. It has no
// sentence of its own: `phrases` is core's phrasebook, and a refusal is `[code, sentence]`.
// A word is a list of tiles, and a board's `clues` are `[word, marks]` for each of its rows.

export const said = (text, values) =>
  text.replace(/\{(\w+)\}/g, (slot, name) => values[name] ?? slot);

export const refusal = ([code, text], values) => [code, said(text, values)];

const count = (tiles, tile) => tiles.filter((each) => each === tile).length;

/** Exact matches use their tiles up first. Then a tile is present while a copy remains. */
export function score(guess, answer) {
  const unused = answer.filter((tile, place) => tile !== guess[place]);
  return guess.map((tile, place) => {
    if (tile === answer[place]) return "correct";
    if (!unused.includes(tile)) return "absent";
    unused.splice(unused.indexOf(tile), 1);
    return "present";
  });
}

/** The best mark of each key, the tile known for each place, and those known to be elsewhere. */
export function known(clues, width, gaps) {
  const [keys, least, placed] = [{}, new Map(), Array(width).fill(null)];
  for (const [word, marks] of clues) {
    const found = word.filter((_, place) => marks[place] !== "absent");
    for (const tile of found) least.set(tile, Math.max(least.get(tile) ?? 0, count(found, tile)));
    word.forEach((tile, place) => {
      if (marks[place] === "correct") placed[place] = tile;
      const better = !keys[tile] || (keys[tile] !== "correct" && marks[place] !== "absent");
      if (better && !gaps.includes(tile)) keys[tile] = marks[place];
    });
  }
  const elsewhere = ([tile, copies]) => Array(Math.max(0, copies - count(placed, tile))).fill(tile);
  return { keys, placed, unplaced: [...least].flatMap(elsewhere) };
}

function missing(guess, clues, phrases) {
  const { placed, unplaced } = known(clues, guess.length, "");
  const place = placed.findIndex((tile, at) => tile !== null && tile !== guess[at]);
  if (place >= 0) return said(phrases.must_be[place], { tile: placed[place] });
  const copies = (tile) => count([...placed, ...unplaced], tile);
  const tile = unplaced.find((each) => count(guess, each) < copies(each));
  return tile && said(phrases.must_contain[copies(tile) - 1], { tile });
}

function ruledOut(guess, clues, phrases) {
  for (const [word, marks] of clues) {
    const found = word.filter((_, place) => marks[place] !== "absent");
    for (const [place, tile] of word.entries()) {
      if (marks[place] === "absent" && count(guess, tile) > count(found, tile)) {
        return said(phrases.at_most[count(found, tile)], { tile });
      }
      if (marks[place] !== "correct" && guess[place] === tile) {
        return said(phrases.cannot_be[place], { tile });
      }
    }
  }
  return null;
}

/** Why `guess` satisfies none of the open `boards`, each `{number, clues}`, if it does not. */
export function difficultyRefusal(guess, boards, difficulty, phrases) {
  if (difficulty === "normal") return null;
  const reasons = boards.map(
    ({ clues }) =>
      missing(guess, clues, phrases) || (difficulty === "ultra" && ruledOut(guess, clues, phrases)),
  );
  if (!reasons.every(Boolean)) return null;
  const first = { board: boards[0].number, reason: reasons[0] };
  const reason = boards.length > 1 ? said(phrases.fits_no_board, first) : first.reason;
  return refusal(phrases.difficulty[difficulty], { reason });
}
