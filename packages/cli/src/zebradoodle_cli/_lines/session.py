"""The loops that play one line at a time: in sentences for people, and in JSON for programs."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout, suppress
from difflib import get_close_matches
from functools import partial
from typing import Any

import click

from zebradoodle import Player, ZebradoodleError
from zebradoodle.documents import PartView, View
from zebradoodle_cli._language import labelled, say, worded
from zebradoodle_cli._private import SaveError, narration
from zebradoodle_cli._reading import (
    completions,
    held_back,
    is_over,
    still_thinking,
    stopped_counting,
    thinking,
    too_late,
)
from zebradoodle_cli._streams import await_input
from zebradoodle_cli._voice import speak
from zebradoodle_cli._waiting import saying_if_slow

# Far above any guess, so that a file piped in by mistake is not read as one line.
_LONGEST_LINE = 4096
_MOST_COMPLETIONS = 12
_COMMANDS = ["board", "give-up", "help", "hint", "look", "on", "quit", "rules", "show", "undo"]


def play_json(player: Player, view: View) -> None:
    """Print the view, then again for each line, until the game or the input ends."""
    click.echo(json.dumps(view))
    lines = _lines()
    while view["open"] and (line := next(lines, None)) is not None:
        more: dict[str, object] = {}
        # A plugin's stray print() must not land among the views.
        with redirect_stdout(sys.stderr):
            if line.lower() == ":give-up":
                view = player.give_up(view["id"])
            elif line.lower() == ":hint":
                more = _hint_fields(player, view)
                view = player.view(view["id"])
            else:
                view = player.guess(view["id"], line)
        click.echo(json.dumps({**view, **more}))


def play_plain(player: Player, view: View, saving: bool = True) -> None:
    """Tell the game so far, and then play it from the input."""
    keyboard = player.keyboard(view["id"])
    keys = [] if keyboard["completions"] else [key for row in keyboard["keys"] for key in row]
    about = [card["description"] for card in player.home()["cards"] if card["name"] == view["mode"]]
    _print(narration.introduction(view, about[0] if about and view["kind"] != "lesson" else ""))
    # A program gets the answer with the loss. A person is asked first.
    is_person = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    view = _as_shown(view, is_person)
    _print(narration.changes(view, None, keys))
    if view["open"]:
        click.echo(_help(view))
    lines, line = _lines(), ""
    # Ctrl+C quits as Ctrl+D does, even while the coach is thinking.
    with suppress(KeyboardInterrupt):
        while not is_over(view):
            if is_person:
                _dictate(player.view(view["id"]), look=line.lower() == ":look")
            asked = _question(view)
            prompt = f"{asked} " if asked.endswith(tuple(".:?؟？")) else labelled(asked, "")
            click.echo(prompt, nl=not sys.stdin.isatty())
            line = next(lines, ":quit")
            if line.lower() == ":quit":
                break
            seen, view = view, _as_shown(_obey(player, view, line), is_person)
            if stopped_counting(view, seen):
                click.echo(too_late())
            _print(narration.changes(view, seen, keys))
            if view["error"]:
                click.echo(say("Refused: {reason}", reason=view["error"]))
                _print(_suggestions(player, view, line))
    _print(_farewell(view, saving))


def _as_shown(view: View, is_person: bool) -> View:
    if not is_person:
        return {**view, "scene": {**view["scene"], "offer": None}}
    scene = (view := held_back(view))["scene"]
    parts: list[PartView] = [part for part in scene["parts"] if part["kind"] != "covered"]
    return {**view, "scene": {**scene, "parts": parts}}


def _dictate(view: View, look: bool) -> None:
    """A text to write from memory is spoken, or shown until a key is pressed."""
    for part in view["scene"]["parts"]:
        if part["kind"] != "covered":
            continue
        if not look and speak(part["text"], part["language"]):
            click.echo(say("Listen, then spell it. {command} shows the word.", command=":look"))
        else:
            _show_and_cover(part["text"])


def _show_and_cover(text: str) -> None:
    click.echo(say("Look at it, then press any key to cover it."))
    click.echo(text, nl=False)
    with suppress(EOFError):
        click.getchar()
    # A character may be two columns wide.
    click.echo("\r" + "  " * len(text) + "\r", nl=False)


def _question(view: View) -> str:
    if not (offer := view["scene"]["offer"]):
        return narration.question(view)
    return say(
        "{offer} Type {move} ({label}) or {other} ({other_label})",
        offer=offer["text"],
        other=":give-up",
        other_label=offer["decline"],
        **offer["button"],
    )


def _farewell(view: View, saving: bool) -> Iterator[str]:
    if view["share"] and view["hints"]:
        yield say("You took {count} hint.", "You took {count} hints.", count=view["hints"])
    if view["share"]:
        yield from ["", view["share"]]
    if not is_over(view):
        yield from ["", say("Your game is saved.") if saving else say("This game was not saved.")]


def _help(view: View) -> str:
    commands = [":rules"]
    if any(part["kind"] == "boards" and part["total"] > 1 for part in view["scene"]["parts"]):
        commands.append(":board N")
    if not any(part["kind"] == "boards" for part in view["scene"]["parts"]):
        commands.append(":show")
    if view["can_hint"]:
        commands.append(":hint")
    values = {"commands": [*commands, ":give-up"], "last": ":quit"}
    return say("Type a move and press Enter, or {commands:list} or {last}.", **values)


def _obey(player: Player, view: View, line: str) -> View:
    waiting = saying_if_slow(partial(click.echo, err=True))
    match line.lower().split():
        case [":give-up"]:
            with waiting:
                return player.give_up(view["id"])
        case [":hint"]:
            with saying_if_slow(partial(click.echo, err=True), thinking(view)):
                fields = _hint_fields(player, view, _tell_progress)
            click.echo(worded(fields["hint"]["text"] if fields["hint"] else fields["error"]))
        case [":help"]:
            click.echo(_help(view))
            _print(
                [given["how"]] if (given := view["scene"]["input"]) and "separator" in given else []
            )
        case [":show"]:
            _print(narration.changes(view, None, ()))
        case [":look"]:
            pass  # The next question shows it.
        case [":rules"]:
            _print(narration.rules(player.rules(view["mode"], lesson=view["kind"] == "lesson")))
        case [":board", *words]:
            _print(narration.board(view, " ".join(words) or "1"))
        case [word, *_] if _is_stray_command(word, view):
            click.echo(say("That is not a command that you can use now."))
            click.echo(_help(view))
        case _:
            with waiting:
                return player.guess(view["id"], line)
    return player.view(view["id"])


def _is_stray_command(word: str, view: View) -> bool:
    """Whether it is mistyped, or not on offer. A move may begin with a colon too, as `:wq` does."""
    scene = view["scene"]
    buttons = [scene["offer"]["button"]] if scene["offer"] else scene["buttons"]
    if not word.startswith(":") or word in [button["move"].lower() for button in buttons]:
        return False
    return bool(get_close_matches(word[1:], _COMMANDS, cutoff=0.5))


def _suggestions(player: Player, view: View, line: str) -> list[str]:
    keyboard = player.keyboard(view["id"])
    if not keyboard["completions"]:
        return []
    typed = player.read(view["id"], line)["guess"]
    found = completions(keyboard["completions"], typed, view)
    shown = [*found[:_MOST_COMPLETIONS], *["…"] * bool(found[_MOST_COMPLETIONS:])]
    return [say("Guesses that match: {words:list}.", words=shown)] if found else []


def _tell_progress(share: float) -> None:
    if share in (0.25, 0.5, 0.75):
        click.echo(still_thinking(share), err=True)


def _hint_fields(
    player: Player, view: View, progress: Callable[[float], None] | None = None
) -> dict[str, Any]:
    """The next hint, or why there is none. Neither ends the game."""
    try:
        return {"hint": player.hint(view["id"], progress=progress)}
    except SaveError:
        raise
    except ZebradoodleError as error:
        return {"hint": None, "error": error.message, "error_code": error.code}


def _lines() -> Iterator[str]:
    """The lines of input that are not blank. Ctrl+C ends them, as Ctrl+D does."""
    try:
        await_input()
        while sys.stdin and (line := sys.stdin.readline(_LONGEST_LINE)):
            rest = line
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(_LONGEST_LINE)
            if line.strip():
                yield line.strip()
    except KeyboardInterrupt:
        return


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(worded(line))
