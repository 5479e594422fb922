// A month of dailies. A day plays its puzzle, or reopens the game that was played.

import { iconButton } from "./dialog.js";
import { make } from "./dom.js";
import { option } from "./forms.js";
import { say } from "./language.js";
import { link } from "./links.js";
import { dateText, daysAfter, longDate, weekdays } from "./dates.js";

function shifted(month, by) {
  const date = new Date(`${month}-01T00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + by);
  return date.toISOString().slice(0, 7);
}

/** The months that have a daily, latest first. */
export function monthsUpTo(today) {
  const first = daysAfter(today.date, 1 - today.number);
  const months = [today.date.slice(0, 7)];
  while (months.at(-1) > first.slice(0, 7)) months.push(shifted(months.at(-1), -1));
  return months;
}

function cell(mode, { date, playable, state, kind, score, text }, today) {
  const digits = Number(date.slice(8));
  if (!playable) return make("li", make("span.day", digits));
  const told = say("{label}: {text}", { label: longDate(date), text });
  const attributes = {
    href: link(`play/${mode.name}`, { date }),
    "aria-label": kind === "archive" ? say("{day}, from the archive", { day: told }) : told,
    "aria-current": date === today.date && "date",
    "data-state": state,
    "data-kind": kind,
    "data-note": { won: `✓${score}`, lost: "✕", playing: "…" }[state],
  };
  return make("li", make("a.day", attributes, digits));
}

export function calendar(mode, days, today, turnTo) {
  const month = days[0].date.slice(0, 7);
  const months = monthsUpTo(today);
  const step = (name, label, by) => {
    const to = shifted(month, by);
    const attributes = { id: name, "aria-disabled": !months.includes(to) };
    return iconButton(name, label, () => months.includes(to) && turnTo(to), attributes);
  };
  const options = months.map((value) =>
    option(value, dateText(`${value}-01`, { month: "long", year: "numeric" }), month),
  );
  const change = (event) => turnTo(event.target.value);
  // Arabic has no short names, and its whole ones don't fit a phone's columns.
  const length = weekdays("short").some((name) => name.length > 4) ? "narrow" : "short";
  const names = weekdays(length).map((name) => make("span", name));
  const cells = days.map((day) => cell(mode, day, today));
  const column = new Date(days[0].date).getUTCDay() || 7;
  return [
    make(
      "div.months",
      step("previous", say("Previous month"), -1),
      make("select", { id: "month", "aria-label": say("Month"), change }, options),
      step("next", say("Next month"), 1),
    ),
    make("div.weekdays", { "aria-hidden": true }, names),
    make("ol.days", { "--first": column }, cells),
  ];
}
