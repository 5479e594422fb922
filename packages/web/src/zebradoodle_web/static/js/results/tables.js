// The tables of the Results page: players by day, and players by word.

import { make } from "../dom.js";
import { number, say, sayCount } from "../language.js";
import { nameOf } from "../players/presence.js";
import { evenly } from "../row-shape.js";
import { dataTable } from "../table.js";
import { dateText } from "../dates.js";

const WEEK = 7;
// More words than this do not fit across a sheet of paper.
const MOST_ACROSS = 12;
const SIGNS = say(
  "✗ is a loss, … is under way, and * had a hint. An outlined game was played late, and is in no total. The best streak is within these dates.",
);

const plainCell = (text) => make("td", text);
const fraction = (part, whole) => (whole ? `${number(part)}/${number(whole)}` : "–");

function tableRow(heading, cells) {
  return make("tr", make("th", { scope: "row" }, make("bdi", heading)), cells);
}

function table(kind, headings, rows) {
  const whole = dataTable(`.results.${kind}`, headings, make("tbody", rows));
  return make("div.table-box", { tabindex: 0 }, whole);
}

function dayCell(day, unit) {
  if (!day) return make("td");
  const { status, score, hints, late } = day;
  const told = [
    status === "won" && say("Won ({unit}: {score:,}).", { unit, score }),
    { lost: say("Lost."), playing: say("Under way.") }[status],
    hints > 0 && sayCount("Took {count:,} hint.", "Took {count:,} hints.", { count: hints }),
    late && say("Played late."),
  ];
  const label = told.filter(Boolean).join(" ");
  const attributes = { role: "img", title: label, "aria-label": label, "data-state": status };
  const sign = { lost: "✗", playing: "…" }[status] ?? number(score);
  return plainCell(make(`span.score${late ? ".late" : ""}`, attributes, sign, hints > 0 && "*"));
}

export function byDay({ dates, players, rows, hidden, unit, key, has_words }) {
  const totals = {
    [say("Won")]: ({ won, played }) => `${number(won)}/${number(played)}`,
    [say("Mean {unit}", { unit })]: ({ mean_score }) =>
      mean_score === null ? "–" : number(Math.round(10 * mean_score) / 10),
    [say("Streak")]: ({ streak }) => (streak === null ? "–" : number(streak)),
    [say("Best streak")]: ({ best_streak }) => number(best_streak),
    [say("Hints")]: ({ hints }) => number(hints),
  };
  const newestFirst = dates.toReversed();
  const days = newestFirst.map((date) => dateText(date, { day: "numeric", month: "short" }));
  // A phone shows only the first few columns. Over a long period, those should be the totals.
  const ordered = (each, sums) => (dates.length > WEEK ? [...sums, ...each] : [...each, ...sums]);
  const cells = (player) =>
    ordered(
      newestFirst.map((date) => dayCell(player.days[date], unit)),
      Object.values(totals).map((total) => plainCell(total(player))),
    );
  const lines = players.map((player) => tableRow(nameOf(player), cells(player)));
  const headings = [say("Player"), ...ordered(days, Object.keys(totals))];
  const others = has_words && rows.some(({ kind }) => kind !== "daily");
  return [
    dates.length
      ? [table("days", headings, lines), make("p.soft", key, " ", SIGNS)]
      : make("p", say("There is no daily to show in that period.")),
    others && make("p", say("Lessons and the host’s words are under “By word”.")),
    hidden > 0 &&
      make("p", say("The others’ games of a day are shown once you have finished yours.")),
  ];
}

const wordCell = (cell) => make("td", { "data-mark": cell?.mark, dir: "auto" }, cell?.text);

export function byWord({ words, players, key }) {
  if (!words.length) return [make("p", say("No word has been tried in that period."))];
  const total = ({ right, tried }) => make("td.total", fraction(right, tried));
  const blocks = evenly([...words.keys()], MOST_ACROSS).map((places) => {
    const part = (all) => places.map((place) => all[place]);
    const rows = players.map((player) =>
      tableRow(nameOf(player), [total(player), ...part(player.cells).map(wordCell)]),
    );
    const sums = tableRow(say("Right"), [make("td"), ...part(words).map(total)]);
    const headings = [say("Player"), say("Right"), ...part(words).map(({ word }) => word)];
    return table("words", headings, players.length > 1 ? [...rows, sums] : rows);
  });
  return [blocks, make("p.soft", key)];
}
