"""`Coach.regret` of openers, against the totals that are proven for the original game.

    python benchmarks/regret.py FOLDER [--openers N] [--hard]

FOLDER holds wordle-answers.txt, wordle-guesses.txt, openers-normal.txt and openers-hard.txt.
The last two have lines such as "salet 7920", best first; github.com/alex1770/wordle publishes
such totals. An opener's regret is its total less the best, over the number of answers. The sample
is seeded. It also shows the quicker figure that a review gives, and how often later
turns are proven, for a player who guesses any answer that fits.
"""

import argparse
import random
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from zebradoodle import Mode, WordList, score
from zebradoodle.coach import Coach

LETTERS = {"correct": "G", "present": "Y", "absent": "B"}


def later_turns(coach: Coach, answers: tuple[str, ...], difficulty: str) -> None:
    chance, turns = random.Random(0), defaultdict(list)
    for answer in chance.sample(answers, 30):
        rows, fitting = [], answers
        while len(rows) < 5 and (guess := chance.choice(fitting)) != answer:
            marks = score(guess, answer)
            rows.append(f"{guess}:{''.join(LETTERS[mark] for mark in marks)}")
            fitting = [word for word in fitting if score(guess, word) == marks]
            start = time.process_time()
            exact = coach.regret(rows, fitting[0], difficulty=difficulty).exact
            turns[len(rows) + 1].append((exact, time.process_time() - start))
    for turn, results in turns.items():
        exact, seconds = zip(*results, strict=True)
        print(f"Guess {turn}: {sum(exact)} of {len(exact)} exact, median {median(seconds):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--openers", type=int, default=20)
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    folder, difficulty = options.folder, "hard" if options.hard else "normal"
    words = WordList(folder / "wordle-answers.txt", folder / "wordle-guesses.txt")
    coach = Coach(Mode(name="original", budget=6, dictionary=words))
    lines = (folder / f"openers-{difficulty}.txt").read_text().splitlines()
    best, *others = [(opener, int(total)) for opener, total in map(str.split, lines)]
    sample, matched = [best, *random.Random(0).sample(others, options.openers - 1)], 0
    print("Opener  Published  Ours    CPU s  Review  CPU s")
    for opener, total in sample:
        published, start = (total - best[1]) / len(words.answers), time.process_time()
        regret, middle = coach.regret([], opener, difficulty=difficulty), time.process_time()
        (grade,) = coach.review(words.answers[:1], [opener], difficulty=difficulty).grades
        matched += abs(regret - published) < 1e-9
        print(
            f"{opener:7} {published:9.4f}  {regret:.4f} {middle - start:6.1f}"
            f"  {grade.regret:.4f} {time.process_time() - middle:6.1f}",
            flush=True,
        )
    print(f"{matched} of {len(sample)} are the published figure, to the last guess")
    later_turns(coach, words.answers, difficulty)


if __name__ == "__main__":
    main()
