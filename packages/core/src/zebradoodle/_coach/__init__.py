"""The coach. `coach.ModeCoach` is the way in, and loads NumPy only once it has work to do.

From the bottom up: `table` and `splits` score guesses in bulk; `search` and `ranking` compare
them; `strategy` picks between those two; `advice`, `solving`, `review` and `bench` use it.
"""
