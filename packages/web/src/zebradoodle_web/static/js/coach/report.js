// A review: for each guess, its row, how it narrowed the answers, its grades and the reasons.

import { make } from "../dom.js";
import { say } from "../language.js";
import { Legend } from "../legend.js";
import { boardsOf, rowOf } from "../play/scene.js";
import { rowShape, sizesOf } from "../row-shape.js";
import { markedRow } from "../tiles.js";

/** All of `review` but its summary, which the caller announces. */
export function report({ guesses, coach_text, key, view }) {
  const most = Math.max(1, ...guesses.flatMap(({ before, after }) => [before, after]));
  const rows = drawnRows(view);
  const entries = guesses.map((guess, turn) => entry(guess, rows[turn], most));
  return [
    entries.length > 0 && make("ol.review.stack", entries),
    make("p.coachs-game", coach_text),
    entries.length > 0 && make("p.soft", key),
  ];
}

/** A guess has one row only where there is one board. */
function drawnRows(view) {
  const boards = boardsOf(view);
  if (boards.total > 1) return [];
  const [{ lines, columns }] = boards.grids;
  const rows = lines.map((line) => rowOf(line, boards.given));
  const [shape, legend] = [{ ...boards, columns }, new Legend(view.scene.legend)];
  const look = { ...sizesOf(rowShape(shape, rows)), "data-direction": view.scene.direction };
  return rows.map((row) => make("div.guessed", look, markedRow(row, legend, shape)));
}

function entry({ guess, before, after, skill, luck, why, left, notes }, row, most) {
  const share = (answers) => Math.log1p(answers) / Math.log1p(most);
  return make(
    "li.stack",
    make(
      "div.spread",
      row ?? make("b.guessed", { dir: "auto" }, guess),
      make(
        "p.grades",
        skill !== null && make("span", say("Skill {skill}", { skill })),
        luck !== null && make("span", say("Luck {luck}", { luck })),
      ),
    ),
    make(
      "div.narrowing",
      { "--before": share(before), "--after": share(after) },
      make("i"),
      make("i"),
    ),
    make("p", left),
    notes.map((note) => make("p.note", note)),
    make("p.soft", why),
  );
}
