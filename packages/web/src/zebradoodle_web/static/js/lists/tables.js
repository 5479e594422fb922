// The tables of the lists page: a file's top rows, its words, its coming days, and what is left out.

import { action, make } from "../dom.js";
import { say } from "../language.js";
import { dateText, number } from "../wording.js";

const AT_FIRST = 8;
const AT_A_TIME = 200;

/** A table that starts short, with a button for more. `rows` are arrays of text. */
function table(caption, headings, rows, classes = "") {
  const body = make("tbody");
  const show = (many) => {
    for (const row of rows.slice(body.children.length, body.children.length + many)) {
      const cells = row.map((cell) => make("td", { dir: "auto" }, cell));
      body.append(make("tr", {}, cells));
    }
    more.hidden = body.children.length === rows.length;
  };
  const more = action({ label: say("Show more"), run: () => show(AT_A_TIME) }, ".small");
  show(AT_FIRST);
  const names = headings.map((name) => make("th", { scope: "col" }, name));
  const parts = [make("caption", {}, caption), make("thead", {}, make("tr", {}, names)), body];
  const box = { tabindex: 0, role: "group", "aria-label": caption };
  return [make("div.table-box", box, make(`table.list-table${classes}`, {}, parts)), more];
}

export function fileTable({ columns, rows }) {
  const headings = columns.map((_, index) => say("Column {number}", { number: index + 1 }));
  return rows.length ? table(say("The top of the file"), headings, rows, ".file-table") : [];
}

export function wordsTable({ words, entries }) {
  const defined = entries.some(({ definition }) => definition);
  const caption =
    words > entries.length
      ? say("Words: the first {shown} of {total:,}", { shown: entries.length, total: words })
      : say("Words: {total:,}", { total: words });
  const rows = entries.map(({ word, definition }) => (defined ? [word, definition] : [word]));
  return table(caption, defined ? [say("Word"), say("Definition")] : [say("Word")], rows, ".words");
}

export function scheduleTable(days) {
  const parts = { weekday: "short", day: "numeric", month: "short" };
  const rows = days.map((day) => [dateText(day.date, parts), day.number, day.spelling.join(", ")]);
  return rows.length
    ? table(say("Coming puzzles"), [say("Day"), say("Number"), say("Answer")], rows)
    : [];
}

export function leftOutTable(entries) {
  const rows = entries.map(({ line, text, reason }) => [number(line), text, reason]);
  const caption = say("Left out: {total:,}", { total: rows.length });
  return rows.length
    ? table(caption, [say("Line"), say("Entry"), say("Why")], rows, ".left-out")
    : [];
}
