import { make } from "../../dom.js";
import { say } from "../../language.js";
import { isMarked } from "../../legend.js";
import { markedText, showFresh } from "./text.js";

// So many columns do not fit across a phone, beside a long name.
const WIDE = 6;
const LETTERS_ACROSS_A_PHONE = 56;

/** A title and perhaps a line under it, in one colour. */
const isBand = (cells) =>
  cells.length <= 2 && isMarked(cells[0]?.mark) && cells.at(-1).mark === cells[0].mark;

/** Such a cell stays on one line, and leaves wrapping to the long ones. */
const isBrief = ({ text }, row) => text.length * row.length <= 40;

/** How many facts a phone shows side by side. The rest go on further lines. */
function factsAcross(columns, rows) {
  const room = (heading, at) => {
    const texts = [heading, ...rows.map((cells) => cells[at]?.text ?? "")];
    const words = texts.join(" ").split(/[ -]/);
    return 2 + Math.max(...words.map((word) => word.length));
  };
  const facts = columns.map(room).slice(1);
  const lines = Math.ceil(facts.reduce((sum, each) => sum + each, 0) / LETTERS_ACROSS_A_PHONE);
  return lines ? Math.ceil(facts.length / lines) : 1;
}

/** `before` are the tables from before a move, if one has just been made. */
export function drawTable({ rows, columns }, { legend }, before) {
  if (!rows.length) return null;
  const old = new Set(
    (before || []).flatMap(({ rows }) => rows.map((cells) => JSON.stringify(cells))),
  );
  const fresh = (cells) => (before && !old.has(JSON.stringify(cells)) ? ".fresh" : "");
  const band = (cells) => {
    const element = markedText(`li${fresh(cells)}`, cells[0], legend);
    if (cells[1]) element.append(" ", make("small", { dir: "auto" }, cells[1].text));
    return element;
  };
  const row = (cells) =>
    make(
      `tr${fresh(cells)}`,
      cells.map((cell) => markedText(isBrief(cell, cells) ? "td.brief" : "td", cell, legend)),
    );
  const heading = (text) => make(text ? "th" : "td", { dir: "auto" }, text);
  const content =
    !columns.length && rows.every(isBand)
      ? make("ul.bands.stack.tight", rows.map(band))
      : make(
          columns.length >= WIDE ? "table.wide" : "table",
          {
            "--columns": Math.max(...rows.map((cells) => cells.length)),
            "--across": factsAcross(columns, rows),
          },
          columns.length > 0 && make("thead", make("tr", columns.map(heading))),
          make("tbody", rows.map(row)),
        );
  const attributes = { role: "group", "aria-label": say("Table"), tabindex: 0 };
  return showFresh(make("div.sheet", { ...attributes, "--rows": rows.length }, content));
}
