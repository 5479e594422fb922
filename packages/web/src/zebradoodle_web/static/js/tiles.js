// A played row, as the boards and the help both draw it.

import { make } from "./dom.js";
import { say } from "./language.js";
import { isMarked } from "./legend.js";
import { cellGroups, isName, lettersOnLine, wordsOf } from "./row-shape.js";

const NAMES = {
  "+": say("plus"),
  "-": say("minus"),
  "*": say("times"),
  "/": say("divided by"),
  "=": say("equals"),
  "(": say("open bracket"),
  ")": say("close bracket"),
  "²": say("squared"),
  "³": say("cubed"),
  " ": say("space"),
};

/** Screen readers pass over most punctuation. */
export const spokenSymbol = (symbol) => (Object.hasOwn(NAMES, symbol) ? NAMES[symbol] : symbol);

const spoken = (...words) => words.filter(Boolean).join(" ");

/** `row` has the guess as `text`, its `tiles`, their `marks` and its `cells`. */
function spokenRow({ text, tiles, marks, cells }, legend, columns = []) {
  const told = tiles.map((tile, place) =>
    spoken(spokenSymbol(tile), tile !== " " && legend.label(marks[place])),
  );
  const plain = !marks.some(isMarked) && /^\p{L}/u.test(text);
  const beside = cells.map((cell, index) =>
    spoken(columns[index], cell.text, legend.label(cell.mark)),
  );
  return [...(plain ? [text] : told), ...beside].join(", ");
}

/** A tile or a cell. `classes` are added to "tile". */
export function tile(text, attributes = {}, classes = "") {
  return make(
    `span.tile${classes}`,
    { ...attributes, "--letters": lettersOnLine(text) || 1 },
    text,
  );
}

/** `cells` as the parts of a row. */
export const cellParts = (cells) => cellGroups(cells).map((group) => make("span.cells", group));

/** The headings over a board's cells. They wrap as its rows do. */
export function headings(columns, { parts, cells }) {
  if (!columns.length) return null;
  const names = Array.from({ length: cells }, (_, index) => make("span.column", columns[index]));
  const groups = cellParts(names);
  const spacers = parts
    .slice(0, -groups.length)
    .map((part) => make("span.spacer", { "--part": part }));
  return make("div.row.headings", { "aria-hidden": true }, spacers, groups);
}

/** `was` are the marks that a row showed during play, if it is now shown as it truly was. */
export function markedRow(row, legend, { columns, same_width = true, captioned }) {
  const { text, tiles, marks, cells, was = marks } = row;
  const at = (place) => {
    const attributes = { ...legend.look(marks[place]), "--place": place };
    return tile(tiles[place], attributes, was[place] === marks[place] ? "" : ".corrected");
  };
  const words = same_width
    ? wordsOf(tiles).map((places) => make("span.word", places.map(at)))
    : make(
        "span.word.free",
        { "--tiles": tiles.length },
        isName(marks, cells)
          ? tile(text, { ...legend.look(marks[0]), "--place": 0 }, ".name")
          : tiles.map((_, place) => at(place)),
      );
  const beside = cells.map(({ text, mark }, index) => {
    const place = (tiles.length * (index + 1)) / cells.length;
    return tile(text, { ...legend.look(mark), "--place": place, dir: "auto" }, ".cell");
  });
  const label = spokenRow(row, legend, columns);
  return make(
    "div.row.played",
    { role: "img", "aria-label": label },
    words,
    captioned && make("span.caption", text),
    cellParts(beside),
  );
}
