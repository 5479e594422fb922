// The game in words, for a screen reader.

import { say, sayCount } from "../language.js";
import { isMarked, isUsual, Legend } from "../legend.js";
import { spokenRow, spokenSymbol } from "../tiles.js";
import { answerOf, isPartial, rowOf, solvedBoards } from "./view.js";

// With more boards than this, only what a guess found is read out.
const FEW = 4;

export function boardState(view, index) {
  const board = view.boards[index];
  const name = view.boards.length > 1 ? say("Board {number}", { number: index + 1 }) : say("Board");
  const [placed, found] = [board.placed.filter(Boolean).length, board.unplaced.length];
  const values = { board: name, answer: answerOf(board), placed, found };
  if (board.solved) return say("{board}, solved: {answer}", values);
  if (board.answer) return say("{board}, missed: {answer}", values);
  if (board.locked) return say("{board}, locked", values);
  return placed || found ? say("{board}, {placed} placed, {found} more found", values) : name;
}

/** What every guess must look like, where that is more than a number of tiles. */
export function spokenShape({ given }) {
  if (!given.some(Boolean)) return null;
  const tiles = given.map((tile) => (tile ? spokenSymbol(tile) : say("blank"))).join(", ");
  return say("Given: {tiles}", { tiles });
}

export function spokenGuess(view, turn, focus) {
  const legend = new Legend(view.legend);
  const heard = isPartial(view) ? view.shown.slice(0, FEW) : view.shown;
  const told = heard.flatMap((index) => {
    const board = view.boards[index];
    if (!board.rows[turn]) return [];
    const row = rowOf(view, board, turn);
    const whole = view.boards.length <= FEW || index === focus || row.cells.length;
    const marks = whole ? spokenRow(row, legend, view.columns) : finds(row, legend);
    const sentence =
      view.boards.length > 1
        ? say("Board {number}: {marks}.", { number: index + 1, marks })
        : `${marks}.`;
    return board.solved && turn === board.rows.length - 1 ? [sentence, say("Solved.")] : sentence;
  });
  const guess = say("Guess {number}, {guess}.", { number: turn + 1, guess: view.guesses[turn] });
  return [guess, ...told, ...meanings(view, turn, legend)].join(" ");
}

/** A mark of the mode's own is explained the first time that it is heard. */
function meanings({ boards, shown, legend: entries }, turn, legend) {
  const marksOf = (board, at) => [
    ...(board.rows[at] ?? []),
    ...(board.cells[at] ?? []).map((cell) => cell.mark),
  ];
  const isAt = (name, at) => shown.some((index) => marksOf(boards[index], at).includes(name));
  return entries
    .filter(
      ({ name }) =>
        !isUsual(name) && [...Array(turn + 1).keys()].find((at) => isAt(name, at)) === turn,
    )
    .map(({ name, meaning }) =>
      say("“{mark}” means: {meaning}.", { mark: legend.label(name), meaning }),
    );
}

function finds({ tiles, marks }, legend) {
  const found = tiles
    .map((tile, place) => [spokenSymbol(tile), marks[place]])
    .filter(([, mark]) => mark !== "absent" && isMarked(mark))
    .map(([tile, mark]) => `${tile} ${legend.label(mark)}`)
    .join(", ");
  if (!marks.includes("absent")) return found;
  return found ? say("{found}, the rest absent", { found }) : say("all absent");
}

export function standing(view) {
  if (view.verdict) return view.verdict;
  const { boards, budget, guesses } = view;
  const solved = { solved: solvedBoards(view), count: boards.length };
  const left = { count: budget - guesses.length };
  return [
    boards.length > 1 &&
      sayCount(
        "{solved:,} of {count:,} board solved.",
        "{solved:,} of {count:,} boards solved.",
        solved,
      ),
    budget !== null && sayCount("{count:,} guess left.", "{count:,} guesses left.", left),
  ]
    .filter(Boolean)
    .join(" ");
}
