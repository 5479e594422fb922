"""Nothing that a player sees depends on the hidden answer, except through the rows."""

import copy
import random
import re
from collections import defaultdict
from contextlib import suppress

import pytest

from tests.support.playing import answers_in, play
from zebradoodle import Game, Mode, Player, ZebradoodleError, deal, modes, score


def without_opening(mode):
    """A mode's opening is drawn afresh for other answers, so no two games would look alike."""
    if not deal(mode, seed=0).view()["preset"]:
        return mode
    game = copy.copy(mode.game)
    game.__class__ = type("Unopened", (type(game),), {"opening": Game.opening})
    return Mode(**{**dict(mode), "name": f"{mode.name}-unopened", "game": game})


def words_that_fit(mode, view, seed):
    """Legal guesses with the width and the given tiles of `view`."""
    draw, words = random.Random(seed), getattr(mode.dictionary, "answers", None)
    words = sorted(words or {answers_in(deal(mode, seed=number))[0] for number in range(60)})
    blanks = "".join(tile or "." for tile in view["given"])
    if " " in blanks:
        # Few sayings have one shape, so others are made of their words.
        known = " ".join(words).split()
        parts = [[word for word in known if len(word) == len(part)] for part in blanks.split()]
        words = list(dict.fromkeys(" ".join(map(draw.choice, parts)) for _ in range(120)))
    elif mode.same_width:
        words = [word for word in words if re.fullmatch(blanks, word)]
    return draw.sample(words, min(len(words), 120))


def twins(mode, seed):
    """Two lists of answers that differ in their last, and guesses: the first marks both alike."""
    game = deal(mode, seed=seed)
    answers, alike = answers_in(game), defaultdict(list)
    guess, *others = words_that_fit(mode, game.view(), seed)
    for other in others:
        with suppress(ZebradoodleError):
            view = deal(mode, answers=[*answers[:-1], other]).play(guess).view()
            board = view["boards"][-1]
            in_view = len(answers) == 1 or len(view["shown"]) == len(view["boards"])
            rows = (board["rows"], board["cells"]) if in_view else score(guess, other)
            group = alike[repr(rows), board["solved"]]
            group.append([*answers[:-1], other])
            if len(group) == 2:
                return *group, [guess, *others[:8], group[0][-1], other]
    return None


def seen(player, mode, answers, guesses):
    difficulty = player.rules(mode.name)["difficulties"][-1]
    view = play(
        player, player.start(mode.name, answers=answers, difficulty=difficulty), guesses[:1]
    )
    refusals = [player.read(view["id"], guess)["error"] for guess in guesses[1:]]
    # A search takes long, and is the same code for every mode with the usual rules.
    usual = mode.scorer is score and type(mode.game).row is Game.row and mode.name != "wordle"
    hint = player.hint(view["id"], 1 if usual else 2) if view["can_hint"] else None
    if hint and usual:
        del hint["text"]  # A first step's words tell a little of the answer, on purpose.
    return view | {"id": ""}, refusals, hint


@pytest.mark.slow
def test_two_answers_that_give_the_same_rows_give_the_same_keys_refusals_and_hints(
    packs, add_modes
):
    tried = [without_opening(mode) for mode in modes().values() if mode.game.fixed_answers]
    add_modes(*(mode for mode in tried if mode.name not in modes()))
    player = Player(save=False)
    for mode in tried:
        found = next(filter(None, (twins(mode, seed) for seed in range(20))), None)
        assert found, mode.name
        one, other, guesses = found
        assert seen(player, mode, one, guesses) == seen(player, mode, other, guesses), mode.name
