// The tables of the lists page: a list's coming days, and what is left out of it.

import { action, make } from "../dom.js";
import { number, say } from "../language.js";
import { dataTable } from "../table.js";
import { shortDate } from "../dates.js";

const AT_FIRST = 8;
const AT_A_TIME = 200;

/** A table that starts short, with a button for more. `rows` are arrays of text. */
function table(caption, headings, rows, classes = "") {
  if (!rows.length) return [];
  const body = make("tbody");
  const show = (many) => {
    for (const row of rows.slice(body.children.length, body.children.length + many)) {
      const cells = row.map((cell) => make("td", { dir: "auto" }, cell));
      body.append(make("tr", cells));
    }
    more.hidden = body.children.length === rows.length;
  };
  const more = action({ label: say("Show more"), run: () => show(AT_A_TIME) }, ".small");
  show(AT_FIRST);
  const whole = dataTable(`.list-table${classes}`, headings, body);
  whole.createCaption().append(caption);
  const box = { tabindex: 0, role: "group", "aria-label": caption };
  return [make("div.table-box", box, whole), more];
}

export function scheduleTable(days) {
  const rows = days.map((day) => [shortDate(day.date), day.number, day.spelling.join(", ")]);
  return table(say("Coming puzzles"), [say("Day"), say("Number"), say("Answer")], rows);
}

export function leftOutTable(entries) {
  const place = ({ sheet, line }) => (sheet ? `${sheet}: ${number(line)}` : number(line));
  const rows = entries.map((entry) => [place(entry), entry.text, entry.reason]);
  const caption = say("Left out: {total:,}", { total: rows.length });
  return table(caption, [say("Line"), say("Entry"), say("Why")], rows, ".left-out");
}
