"""How a sprint looks: the guessing game's own scene, with the words so far."""

from dataclasses import replace

from zebradoodle import Boards, Cell, Ending, Items, Mark, Meter, Part, Result, Scene, message
from zebradoodle_puzzles._sprint.rounds import SECONDS, WORDLE, Run


def scene_of(run: Run, result: Result | None) -> Scene:
    scene, done = WORDLE.scene(run.rounds[-1]), list(zip(run.words, run.results, strict=False))
    solved = sum(each.won for _, each in done)
    parts: list[Part] = [Meter(solved, message("solved")), *scene.parts]
    if done:
        parts.append(
            Items([Cell(word, Mark.CORRECT if each.won else Mark.ABSENT) for word, each in done])
        )
    boards = next(part for part in scene.parts if isinstance(part, Boards))
    notice = "" if boards.grids[0].lines or run.stopped or not done else _notice(*done[-1])
    return replace(scene, parts=parts, notice=notice, ending=result and _ending(run, result))


def _notice(word: str, result: Result) -> str:
    if result.won:
        return message("{word} is right. Next word!", word=word)
    return message("The word was {word}. Next word!", word=word)


def _ending(run: Run, result: Result) -> Ending:
    sentences = [
        message("You solved {count} word.", "You solved {count} words.", count=result.score)
    ]
    if not result.open and len(run.results) < len(run.words):
        sentences.append(message("The last word was {word}.", word=run.words[len(run.results)]))
    # A keycap for the guesses that each word took.
    squares = [f"{each.score}\ufe0f\u20e3" if each.won else "🟥" for each in run.results]
    return Ending(
        message("{parts:sentences}", parts=sentences),
        headline=message("Time!") if run.seconds >= SECONDS else "",
        score=message("{count} word", "{count} words", count=result.score),
        squares=["".join(squares[start : start + 5]) for start in range(0, len(squares), 5)],
    )
