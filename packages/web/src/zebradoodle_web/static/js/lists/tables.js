// The tables of the lists page: a list's coming days, and what is left out of it.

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

export function scheduleTable(days) {
  const parts = { weekday: "short", day: "numeric", month: "short" };
  const rows = days.map((day) => [dateText(day.date, parts), day.number, day.spelling.join(", ")]);
  return rows.length
    ? table(say("Coming puzzles"), [say("Day"), say("Number"), say("Answer")], rows)
    : [];
}

export function leftOutTable(entries) {
  const place = ({ sheet, line }) => (sheet ? `${sheet}: ${number(line)}` : number(line));
  const rows = entries.map((entry) => [place(entry), entry.text, entry.reason]);
  const caption = say("Left out: {total:,}", { total: rows.length });
  return rows.length
    ? table(caption, [say("Line"), say("Entry"), say("Why")], rows, ".left-out")
    : [];
}
