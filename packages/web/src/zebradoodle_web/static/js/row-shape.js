// How much room a row takes, counted in tiles, and where it wraps. tiles.css draws to match.

/** Between two words, and before the cells. */
const SPACE = 0.4;
const WIDEST = 10; // on a line, anywhere but on the boards
const NAME = 4; // for a guess that is shown as text, beside cells
const LONGEST_FREE = 12; // longer guesses of any length get narrower tiles
const CAPTION = 1.2; // for a guess as it is read, where its tiles are only its parts
const CELLS_TOGETHER = 4;
const CELLS_WIDTH = 8; // what a few cells of long text may take together

/** How many letters wide `text` looks, which its font is sized by. Marks take next to no room. */
export const lettersIn = (text) =>
  /\p{Emoji_Presentation}|\ufe0f/u.test(text) ? 1 : [...text.replace(/\p{M}/gu, "")].length;

/** The letters on the longest line of `text`. Words may take two lines, but "C _ T" takes one. */
export function lettersOnLine(text) {
  const longest = Math.max(...text.split(" ").map(lettersIn));
  return longest === 1 ? lettersIn(text) : Math.max(longest, lettersIn(text) / 2);
}

/** The places of each word. `tiles` needs to hold only the spaces. */
export function wordsOf(tiles, width = tiles.length) {
  const words = [[]];
  for (let place = 0; place < width; place += 1) {
    if (tiles[place] === " ") words.push([]);
    else words.at(-1).push(place);
  }
  return words.filter((word) => word.length);
}

/** `items` in the fewest groups of at most `most`, and those as even as can be. */
export function evenly(items, most) {
  return inGroups(items, Math.ceil(items.length / Math.ceil(items.length / most)));
}

const inGroups = (items, each) =>
  items.flatMap((_, index) => (index % each ? [] : [items.slice(index, index + each)]));

/** `cells` in the groups that stay on one line. */
export function cellGroups(cells) {
  return inGroups(cells, cells.length <= CELLS_TOGETHER + 1 ? cells.length : CELLS_TOGETHER);
}

/** Whether a guess of any length is better read as a name than as tiles: its cells say it all. */
export const isName = (marks, cells) => cells.length > 0 && new Set(marks).size <= 1;

/**
 * What every row of a game has in common. `rows` are those played, each `{marks, cells}`.
 * `word` is the width of a guess of any length, `cell` that of a cell, and `parts` are the widths
 * of all that a line may break between.
 */
export function rowShape({ width, given = [], same_width = true, columns = [] }, rows, captioned) {
  const cells = Math.max(columns.length, ...rows.map((row) => row.cells.length));
  const texts = rows.flatMap((row) => row.cells.map(({ text }) => text));
  const longest = Math.max(0, ...[...texts, ...columns].map(lettersOnLine));
  // In steps, so that the board seldom changes size as it is played.
  const widest = Math.max(2, Math.floor(CELLS_WIDTH / cells));
  const cell = longest <= 3 ? 1 : longest <= 8 ? 1.3 : Math.min(Math.ceil(longest / 4), widest);
  const named = cells > 0 && rows.every((row) => isName(row.marks, row.cells));
  const word = same_width ? null : named ? NAME : Math.min(width, LONGEST_FREE);
  const words = same_width ? wordsOf(given, width).map((places) => places.length) : [word];
  const groups = cellGroups(Array(cells).fill(cell)).map((group) => group.length * cell);
  const before = [...words, ...(captioned ? [CAPTION] : [])];
  return { cells, cell, word, captioned, parts: [...before, ...groups] };
}

function linesAt(parts, width) {
  let [lines, used] = [1, -SPACE];
  for (const part of parts) {
    if (used + SPACE + part > width + 1e-6) [lines, used] = [lines + 1, part];
    else used += SPACE + part;
  }
  return lines;
}

/** The properties by which tiles.css sizes rows of this `rowShape`, away from the boards. */
export function sizesOf({ parts, cell, word }) {
  return { "--row": wrap(parts).width, "--cell": cell, "--word": word ?? 0 };
}

/** The fewest `lines` that `parts` need with `most` tiles to a line, and their least `width`. */
export function wrap(parts, most = WIDEST) {
  const longest = Math.max(...parts);
  const lines = linesAt(parts, Math.max(most, longest));
  const runs = parts.flatMap((_, first) => {
    let width = -SPACE;
    return parts.slice(first).map((part) => (width += SPACE + part));
  });
  const enough = runs.filter((width) => width > longest - 1e-6 && linesAt(parts, width) <= lines);
  return { lines, width: Math.min(...enough) };
}
