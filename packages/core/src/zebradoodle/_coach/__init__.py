"""The coach. `coach.ModeCoach` is the way in, and loads NumPy only once it has work to do.

From the bottom up: `table`, `shortcuts` and `splits` score guesses in bulk; `lexicon` finds the
words that fit; `search`, `weighted_search` and `ranking` compare guesses; `strategy` picks among
those; `advice`, `pairs`, `solving`, `review` and `bench` use it.
"""
