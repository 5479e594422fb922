// The game in words, for a screen reader.

import { spokenRow, spokenSymbol } from "../tiles.js";
import { count } from "../wording.js";

// With more boards than this, only what a guess found is read out.
const FEW = 4;

export const solvedBoards = (view) => view.boards.filter((board) => board.solved).length;

export function boardState(view, index) {
  const { solved, locked, answer, placed, unplaced } = view.boards[index];
  const name = view.boards.length > 1 ? `Board ${index + 1}` : "Board";
  if (solved) return `${name}, solved: ${answer}`;
  if (answer) return `${name}, missed: ${answer}`;
  if (locked) return `${name}, locked`;
  return `${name}, ${placed.filter(Boolean).length} placed, ${unplaced.length} more found`;
}

export function spokenGuess(view, turn, focus) {
  const guess = view.guesses[turn];
  const told = view.boards.map((board, index) => {
    const marks = board.rows[turn];
    if (!marks) return "";
    const name = view.boards.length > 1 ? `Board ${index + 1}: ` : "";
    const whole = view.boards.length <= FEW || index === focus;
    const solved = board.solved && turn === board.rows.length - 1;
    return ` ${name}${whole ? spokenRow(guess, marks) : finds(guess, marks)}.${solved ? " Solved." : ""}`;
  });
  return `Guess ${turn + 1}, ${guess}.${told.join("")}`;
}

function finds(guess, marks) {
  const found = [...guess].flatMap((symbol, place) =>
    marks[place] === "absent" ? [] : [`${spokenSymbol(symbol)} ${marks[place]}`],
  );
  if (found.length === marks.length) return found.join(", ");
  return found.length ? `${found.join(", ")}, the rest absent` : "all absent";
}

export function standing(view) {
  if (view.verdict) return view.verdict;
  const { boards, budget, guesses } = view;
  const solved =
    boards.length > 1 ? `${solvedBoards(view)} of ${boards.length} boards solved.` : "";
  const left = budget === null ? "" : `${count(budget - guesses.length, "guess")} left.`;
  return `${solved} ${left}`.trim();
}
