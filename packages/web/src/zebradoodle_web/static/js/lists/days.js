// Four weeks of a list's calendar. A day that can still change is a button.

import { make } from "../dom.js";
import { number, say } from "../language.js";
import { dataTable } from "../table.js";
import { shortDate } from "../dates.js";

function dayRow(day, today, edit) {
  const label = shortDate(day.date);
  const opener = { type: "button", click: () => edit(day), "data-place": `day ${day.date}` };
  const remark = day.fixed && day.date >= today && say("Already shown");
  return make(
    day.fixed ? "tr.fixed" : "tr",
    { "aria-current": day.date === today && "date" },
    make("th.day", { scope: "row" }, day.fixed ? label : make("button.plain", opener, label)),
    make("td", day.number ? number(day.number) : ""),
    make(
      "td",
      day.words.length ? make("bdi", day.words.join(", ")) : make("i", say("No puzzle")),
      remark && make("small", remark),
    ),
  );
}

export function daysTable({ days, today, sets }, edit) {
  if (!days.length) return make("p.soft", say("There is no puzzle in these four weeks."));
  const bodies = [];
  let set;
  for (const day of days) {
    const begins = sets.length > 1 && day.set && day.set !== set;
    if (begins || !bodies.length) bodies.push(make("tbody"));
    if (begins) {
      set = day.set;
      const heading = make("th", { scope: "rowgroup", colspan: 3 }, make("bdi", set));
      bodies.at(-1).append(make("tr.set", heading));
    }
    bodies.at(-1).append(dayRow(day, today, edit));
  }
  return dataTable(".own-table", [say("Day"), say("Number"), say("Answer")], bodies);
}
