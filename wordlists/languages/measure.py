"""Measures how many common words each language takes, and how often its game is won."""

import argparse
import random
import sys
from itertools import islice

from wordlists import labels
from wordlists.languages.build import distinct, source_of
from wordlists.languages.source import pack
from wordlists.sources import BuildError
from zebradoodle import Mode

_COMMONEST = 1000
_GAMES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists.languages.measure")
    parser.add_argument("codes", nargs="*", metavar="CODE", help="the languages (default: all)")
    parser.add_argument("--refused", action="store_true", help="list the common words refused")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes).difference(pack().modes):
        parser.error(f"the pack has no language {min(unknown)}")
    print("| Code | Tiles | Budget | Answers | Guesses | Legal | Without labels | Won |")
    print("|---|---|---|---|---|---|---|---|")
    for code in arguments.codes or pack().modes:
        try:
            _report(code, arguments.refused)
        except BuildError as error:
            sys.exit(f"Error: {error}")


def _report(code: str, list_refused: bool) -> None:
    language, mode, width = pack().languages[code], pack().modes[code], pack().widths[code]
    alphabet, words = language.alphabet, language.words(width)
    found = distinct(alphabet, source_of(code).in_use())
    used = list(islice((word for word, tiles in found if len(tiles) == width), 2 * _COMMONEST))
    names = labels.words("names")
    common = [word for word in used if word not in names][:_COMMONEST]
    refused = [word for word in common if words.refusal(alphabet.read(word))]
    # The labels were made by reading what was refused, so the figure without them is given too.
    added = set(map(alphabet.read, labels.words_if_any(f"{code}/extra-guesses")))
    plain = list(map(alphabet.read, used[:_COMMONEST]))
    unlabelled = sum(word not in added and not words.refusal(word) for word in plain) / len(plain)
    print(
        f"| {code} | {width} | {mode.budget} | {len(words.answers)} | {len(words.guesses):,} "
        f"| {1 - len(refused) / len(common):.1%} | {unlabelled:.1%} | {win_rate(mode):.1%} |"
    )
    if list_refused:
        print(*refused)


def win_rate(mode: Mode, games: int = _GAMES) -> float:
    """The share of games won by a player who guesses, at random, any answer that still fits."""
    answers = sorted(map(mode.dictionary.alphabet.split, mode.dictionary.answers))
    chance = random.Random(0)
    won = 0
    for _ in range(games):
        answer, possible = chance.choice(answers), answers
        for _ in range(mode.budget or len(answers)):
            guess = chance.choice(possible)
            if guess == answer:
                won += 1
                break
            row = mode.scorer(guess, answer)
            possible = [word for word in possible if mode.scorer(guess, word) == row]
    return won / games


if __name__ == "__main__":
    main()
