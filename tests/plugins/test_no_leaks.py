"""Nothing that a player sees depends on the hidden answer, except through the rows."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import pytest

from zebradoodle import ZebradoodleError
from zebradoodle._coach.coachable import why_uncoachable
from zebradoodle._rules import dealing, engine, proof
from zebradoodle._rules.sampling import sample_guesses
from zebradoodle._service.game_state import GameState


def twins(mode, seed):
    """Two positions that look alike, though the last answer of each differs, and some guesses."""
    puzzle = dealing.seeded_puzzle(mode, seed)
    puzzle = replace(puzzle, difficulty=proof.difficulties(mode)[-1])
    guess, *others = islice(sample_guesses(mode, puzzle, seed), 120)
    alike = defaultdict(list)
    for other in others:
        with suppress(ZebradoodleError):
            dealt = dealing.custom_puzzle(mode, [*puzzle.answers[:-1], other])
            # The guess is the opening, since a mode's own is drawn afresh for other answers.
            position = engine.begin(
                mode, replace(dealt, opening=(guess,), difficulty=puzzle.difficulty)
            )
            group = alike[position.boards[-1].rows, position.boards[-1].solved]
            group.append(position)
            if len(group) == 2:
                return *group, others[:8]
    return None


def seen(mode, position, probes):
    view = GameState(mode, position, "custom", None).view()
    return view, [engine.refusal(mode, position, probe) for probe in probes]


def hints(service, mode, position):
    if why_uncoachable(mode):
        return None
    coach = service.coach.of(mode.name)
    remaining = [board and board.remaining for board in coach.candidates(position, off_list=False)]
    # A search takes long, and is the same code for every mode with the usual rules.
    usual = mode._rulebook.usual_rows and mode.name != "wordle"
    return remaining, None if usual else coach.offer(position, off_list=False).guess


@pytest.mark.slow
def test_two_answers_that_give_the_same_rows_give_the_same_keys_refusals_and_hints(packs, service):
    compared = set()
    modes = [mode for mode in service.modes.all() if mode.game.fixed_answers]
    for mode in modes:
        found = next(filter(None, (twins(mode, str(seed)) for seed in range(20))), None)
        if found:
            one, other, probes = found
            probes += [one.puzzle.answers[-1], other.puzzle.answers[-1]]
            assert seen(mode, one, probes) == seen(mode, other, probes), mode.name
            assert hints(service, mode, one) == hints(service, mode, other), mode.name
            compared.add(mode.name)
    assert compared == {mode.name for mode in modes}
