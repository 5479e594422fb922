"""The coach. `coach.ModeCoach` is the way in. `coachable` and `wording` load no NumPy.

From the bottom up: `table`, `shortcuts` and `splits` score guesses in bulk; `lexicon` finds the
words that fit; `search`, `weighted_search` and `ranking` compare guesses; `strategy` picks among
those; `advice`, `pairs`, `regret` and `bench_player` use it; and `hinting`, `solving` and `review`
use those.
"""
