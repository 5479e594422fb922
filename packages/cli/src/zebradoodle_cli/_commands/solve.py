"""`zebradoodle solve`: advice on a game played elsewhere."""

import json
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

import click

from zebradoodle import ZebradoodleError
from zebradoodle.documents import RuleCard
from zebradoodle_cli._commands.arguments import difficulty_of, mode_argument
from zebradoodle_cli._commands.coach_options import coach_options, word_files
from zebradoodle_cli._language import number_text, say, speak_to, worded
from zebradoodle_cli._lines.table import table
from zebradoodle_cli._private import Service

if TYPE_CHECKING:
    from zebradoodle.coach import Solution, Suggestion


@click.command(
    "solve",
    epilog="""\b
Examples:
  zebradoodle solve wordle                  turn by turn
  zebradoodle solve wordle salet:BBYBG
  zebradoodle solve wordle salet 00102
  zebradoodle solve wordle salet:--y-g glint:⬛🟩⬛⬛🟩
  zebradoodle solve quordle salet:BBYBG,GBBBB,BYBBB,BBBYY
""",
)
@mode_argument()
@click.argument("rows", metavar="[GUESS:MARKS]...", nargs=-1)
@coach_options
@click.pass_obj
def command(
    service: Service,
    mode_name: str,
    rows: tuple[str, ...],
    answers: str | None,
    guesses: str | None,
    hard: bool,
    ultra: bool,
    as_json: bool,
) -> None:
    """Suggest a guess for a game played elsewhere.

    Marks are G for correct, Y for present and B or - for absent, or the digits 2, 1 and 0, or
    pasted squares. A mode with marks of its own has letters of its own. A space may stand for the
    colon. Give one set for each board, with commas between. With no guesses at a terminal, it
    asks for them turn by turn.
    """
    difficulty = difficulty_of(hard, ultra) or "normal"
    if not as_json:
        speak_to(service.player)
    coach = service.coach.of(mode_name, *word_files(service, answers, guesses))
    solve = partial(coach.elsewhere.solve, difficulty=difficulty)
    if as_json:
        click.echo(json.dumps(asdict(solve(rows))))
    elif rows or not (sys.stdin and sys.stdin.isatty()):
        click.echo("\n".join(_lines(solve(rows))))
    else:
        click.echo(_instructions(service.player.rules(mode_name)) + "\n")
        _converse(solve)


def _instructions(card: RuleCard) -> str:
    texts = [
        say(
            "Type each guess, a colon and its marks, or just the marks if you played the "
            "first suggestion. “undo” takes a row back, and an empty line ends."
        )
    ]
    # A row with cells is not only letters, and the first error says how to write it.
    if card["marks"] and not (card["example"] and card["example"]["cells"]):
        letters = [f"{mark['letter']} {worded(mark['label'])}" for mark in card["marks"]]
        texts.append(say("Marks: {letters:list}.", letters=letters))
    return "\n".join(textwrap.fill(text, 80) for text in texts)


def _converse(solve: Callable[[Sequence[str]], "Solution"]) -> None:
    rows: list[str] = []
    solution = None
    try:
        solution = solve(rows)
        click.echo("\n".join(_lines(solution)))
    except ZebradoodleError as error:
        if error.code != "needs_a_row":
            raise
    while not (solution and _is_over(solution)):
        try:
            prompt = "\n" + say("Row {number}", number=len(rows) + 1)
            typed = click.prompt(prompt, default="", show_default=False).strip()
        except click.Abort:
            click.echo()
            return
        if not typed:
            return
        attempt = rows[:-1] if typed.lower() == "undo" else [*rows, _row(typed, solution)]
        try:
            solution, rows = solve(attempt), attempt
        except ZebradoodleError as error:
            click.echo(worded(error), err=True)
        else:
            click.echo("\n".join(_lines(solution)))


def _row(typed: str, solution: "Solution | None") -> str:
    """Let the first suggestion stand for a missing guess."""
    first, *rest = typed.split()
    has_guess = ":" in typed or (rest and "," not in first)
    if has_guess or not (solution and solution.suggestions):
        return typed
    return f"{solution.suggestions[0].guess}:{typed}"


def _is_over(solution: "Solution") -> bool:
    return solution.turns == 0 or all(board and board.solved for board in solution.boards)


def _lines(solution: "Solution") -> Iterator[str]:
    yield from map(worded, solution.lines)
    if not solution.suggestions:
        return
    rows = [[say("Guess"), say("Expected left"), say("Chance")]]
    rows += [
        [it.guess, number_text(it.expected_left, 1), _percent(it)] for it in solution.suggestions
    ]
    if solution.turns == 1:
        # What the last guess leaves no longer matters.
        rows = [[guess, chance] for guess, _, chance in rows]
    yield ""
    yield from table(rows, "<>>"[: len(rows[0])])


def _percent(suggestion: "Suggestion") -> str:
    if not suggestion.possible:
        return "-"
    chance = suggestion.chance
    if 0.005 < chance < 0.995 or chance >= 1:
        return f"{min(chance, 1):.0%}"
    return "<1%" if chance < 0.5 else ">99%"
