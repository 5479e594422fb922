"""The coach playing whole games through the engine, free to use any legal guess."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from zebradoodle._coach.clues import Clues, clues_of
from zebradoodle._coach.coachable import has_own_play, require_coachable
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.results import Benchmark
from zebradoodle._coach.search import Plan
from zebradoodle._coach.strategy import THOROUGH, Strategy
from zebradoodle._coach.table import pattern_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules import engine
from zebradoodle._rules.dealing import custom_puzzle
from zebradoodle._rules.dictionary import word_refusal
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.engine import Position, Puzzle
from zebradoodle._rules.mode import MAX_BUDGET, Mode
from zebradoodle._wording import count, excerpt


class _Player:
    """Plays the puzzles of one width."""

    def __init__(self, mode: Mode, width: int) -> None:
        self.mode = mode
        self.lexicon = Lexicon(mode, width)
        self._strategy = Strategy(mode, self.lexicon, self.lexicon.everything, THOROUGH)
        self._plan = lru_cache(8192)(self._find_plan)

    def play(self, puzzle: Puzzle, opener: str | None) -> Position:
        position = engine.begin(self.mode, puzzle)
        if opener and not engine.refusal(self.mode, position, opener):
            position = engine.play(self.mode, position, opener)
        plan = None
        while position.status == "playing" and len(position.guesses) < MAX_BUDGET:
            plan = plan or self._plan(clues_of(position))
            if plan is None:
                break
            guess, branches = self.lexicon.words[plan[0]], plan[1]
            if reason := engine.refusal(self.mode, position, guess):
                raise ZebradoodleError(f"{self.mode.title} lists {guess} but refused it: {reason}")
            position = engine.play(self.mode, position, guess)
            rows = position.boards[0].rows
            plan = branches.get(pattern_of(rows[-1])) if self.mode.boards == 1 and rows else None
        if has_own_play(self.mode):
            require_coachable(self.mode, position)
        return position

    def _find_plan(self, clues: Clues) -> Plan | None:
        boards = [b for b in map(self.lexicon.candidates, clues.boards) if len(b)]
        return self._strategy.plan(clues, boards) if boards else None


def bench(
    mode: Mode,
    opener: str | None,
    difficulty: Difficulty,
    games: int | None,
    progress: Callable[[int, int], object] | None,
) -> Benchmark:
    if games is not None and games < 1:
        raise ZebradoodleError(f"The number of games must be 1 or more, not {games}")
    players = _players(mode)
    if opener is not None:
        opener = _checked(mode, opener, players)
        players = {len(opener): players[len(opener)]}
    if games is None:
        sizes = [len(player.lexicon.answers) for player in players.values()]
        games = sum(-(-size // mode.boards) for size in sizes) if mode.game.fixed_answers else 1
    lengths: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    openers: Counter[str | None] = Counter()
    for played, puzzle in enumerate(islice(_puzzles(mode, players), games)):
        if progress:
            progress(played, games)
        end = players[puzzle.width].play(replace(puzzle, difficulty=difficulty), opener)
        lengths[len(end.guesses)] += 1
        if end.status == "won":
            wins[len(end.guesses)] += 1
        openers[opener if puzzle.opening else next(iter(end.guesses), None)] += 1
    if progress:
        progress(games, games)
    total = sum(length * times for length, times in lengths.items())
    return Benchmark(
        games=games,
        won=wins.total(),
        total=total,
        mean=round(total / games, 4),
        worst=max(lengths),
        opener=openers.most_common(1)[0][0],
        distribution=dict(sorted(wins.items())),
    )


def _players(mode: Mode) -> dict[int, _Player]:
    """One for each width that has enough sound answers for a puzzle."""
    players = {}
    for width in sorted(set(map(len, mode.dictionary.answers))):
        try:
            player = _Player(mode, width)
        except ZebradoodleError:
            continue
        if len(player.lexicon.answers) >= mode.boards:
            players[width] = player
    if not players:
        raise ZebradoodleError(f"{mode.title} needs {count(mode.boards, 'answer')} of one length")
    return players


def _checked(mode: Mode, typed: str, players: dict[int, _Player]) -> str:
    opener = mode.dictionary.alphabet.read(typed)
    if len(opener) not in players:
        reason: str | None = f"{mode.title} has no puzzles of length {len(opener)}"
    else:
        reason = word_refusal(mode.dictionary, opener)
    if reason:
        raise ZebradoodleError(f"“{excerpt(opener)}” can't be the opener: {reason}")
    return opener


def _puzzles(mode: Mode, players: dict[int, _Player]) -> Iterator[Puzzle]:
    """Seeded passes through all the answers. A pass's last hand is filled from its first."""
    shuffle = random.Random(0).shuffle
    while True:
        hands = []
        for player in players.values():
            deck = player.lexicon.words[: len(player.lexicon.answers)]
            shuffle(deck)
            wrapped = deck + deck[: mode.boards]
            hands += [wrapped[at : at + mode.boards] for at in range(0, len(deck), mode.boards)]
        shuffle(hands)
        for hand in hands:
            fixed = mode.game.fixed_answers
            yield custom_puzzle(mode, hand) if fixed else Puzzle(tuple(hand), mode.budget)
