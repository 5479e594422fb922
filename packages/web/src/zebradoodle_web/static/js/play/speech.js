// The game in words, for a screen reader.

import { isMarked, isUsual, spokenMark } from "../legend.js";
import { spokenRow, spokenSymbol } from "../tiles.js";
import { count, number } from "../wording.js";
import { answerOf, isPartial, rowOf, solvedBoards } from "./view.js";

// With more boards than this, only what a guess found is read out.
const FEW = 4;

export function boardState(view, index) {
  const board = view.boards[index];
  const name = view.boards.length > 1 ? `Board ${index + 1}` : "Board";
  if (board.solved) return `${name}, solved: ${answerOf(board)}`;
  if (board.answer) return `${name}, missed: ${answerOf(board)}`;
  if (board.locked) return `${name}, locked`;
  const [placed, found] = [board.placed.filter(Boolean).length, board.unplaced.length];
  return placed || found ? `${name}, ${placed} placed, ${found} more found` : name;
}

/** What every guess must look like, where that is more than a number of tiles. */
export function spokenShape({ given }) {
  if (!given.some(Boolean)) return null;
  return `Given: ${given.map((tile) => (tile ? spokenSymbol(tile) : "blank")).join(", ")}`;
}

export function spokenGuess(view, turn, focus) {
  const heard = isPartial(view) ? view.shown.slice(0, FEW) : view.shown;
  const told = heard.map((index) => {
    const board = view.boards[index];
    if (!board.rows[turn]) return "";
    const row = rowOf(view, board, turn);
    const name = view.boards.length > 1 ? `Board ${index + 1}: ` : "";
    const whole = view.boards.length <= FEW || index === focus || row.cells.length;
    const solved = board.solved && turn === board.rows.length - 1;
    return ` ${name}${whole ? spokenRow(row, view.columns) : finds(row)}.${solved ? " Solved." : ""}`;
  });
  return `Guess ${turn + 1}, ${view.guesses[turn]}.${told.join("")}${meanings(view, turn)}`;
}

/** A mark of the mode's own is explained the first time that it is heard. */
function meanings({ boards, shown, legend }, turn) {
  const marksOf = (board, at) => [
    ...(board.rows[at] ?? []),
    ...(board.cells[at] ?? []).map((cell) => cell.mark),
  ];
  const isAt = (name, at) => shown.some((index) => marksOf(boards[index], at).includes(name));
  return legend
    .filter(
      ({ name }) =>
        !isUsual(name) && [...Array(turn + 1).keys()].find((at) => isAt(name, at)) === turn,
    )
    .map(({ name, meaning }) => ` “${spokenMark(name)}” means: ${meaning}.`)
    .join("");
}

function finds({ tiles, marks }) {
  const found = tiles.flatMap((tile, place) =>
    marks[place] === "absent" || !isMarked(marks[place])
      ? []
      : [`${spokenSymbol(tile)} ${spokenMark(marks[place])}`],
  );
  if (!marks.includes("absent")) return found.join(", ");
  return found.length ? `${found.join(", ")}, the rest absent` : "all absent";
}

export function standing(view) {
  if (view.verdict) return view.verdict;
  const { boards, budget, guesses } = view;
  const solved =
    boards.length > 1 ? `${solvedBoards(view)} of ${number(boards.length)} boards solved.` : "";
  const left = budget === null ? "" : `${count(budget - guesses.length, "guess")} left.`;
  return `${solved} ${left}`.trim();
}
