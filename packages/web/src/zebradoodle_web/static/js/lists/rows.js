// A list's table, set by set. A row's word is the button that edits it.

import { make } from "../dom.js";
import { say, sayCount } from "../language.js";
import { dataTable } from "../table.js";
import { shortDate } from "../dates.js";

/** What the list's file called a column, or else our name for it. */
export const headings = (list) => ({
  word: list.headings.word ?? say("Word"),
  clue: list.headings.clue ?? say("Clue"),
  set: list.headings.set ?? say("Set"),
});

function setRow({ name, count, date }, width, edit) {
  const words = sayCount("{count:,} word", "{count:,} words", { count });
  const click = () => edit({ name, date });
  const label = date ? say("Next on {date}", { date: shortDate(date) }) : say("Give it a date");
  const head = make(
    "div.spread",
    make("span", make("bdi", name || say("No set")), " ", make("small", words)),
    make("button.plain", { type: "button", click, "data-place": `set ${name}` }, label),
  );
  return make("tr.set", make("th", { scope: "rowgroup", colspan: width }, head));
}

function wordRow(row, cells, edit) {
  const opener = { type: "button", click: () => edit(row), "data-place": `row ${row.line}` };
  const problem = row.problem && say("Not played: {reason}", { reason: row.problem });
  return make(
    "tr",
    make(
      "th",
      { scope: "row" },
      make("button.plain", opener, make("bdi", row.word)),
      problem && make("small.problem", problem),
    ),
    cells.map((text) => make("td", make("bdi", text))),
    make("td.day", row.date ? shortDate(row.date) : ""),
  );
}

export function rowsTable(list, editRow, editSet) {
  if (!list.rows.length) return make("p.soft", say("No row has that text."));
  const names = headings(list);
  const clued = list.rows.some((row) => row.clue);
  const cellsOf = (row) => [...(clued ? [row.clue] : []), ...list.columns.map((c) => row.cells[c])];
  const columns = [names.word, ...(clued ? [names.clue] : []), ...list.columns, say("Next day")];
  const bodies = list.sets.map((set) => {
    const rows = list.rows.filter((row) => row.set === set.name);
    const heading = list.sets.length > 1 && setRow(set, columns.length, editSet);
    const lines = rows.map((row) => wordRow(row, cellsOf(row), editRow));
    return rows.length > 0 && make("tbody", heading, lines);
  });
  return make("div.table-box", dataTable(".own-table.rows", columns, bodies));
}
