"""Any mode as a Gymnasium environment. An observation is its text, and an action is a move."""

import gymnasium

from zebradoodle import Refusal, deal


class AnyText(gymnasium.spaces.Text):
    """A game may be in any script."""

    def contains(self, x):
        return isinstance(x, str)


class PuzzleEnv(gymnasium.Env):
    def __init__(self, mode="wordle", split="train", refusal_cost=0.1, patience=20):
        self.mode, self.split, self.refusal_cost = mode, split, refusal_cost
        self.patience = patience
        self.instructions = deal(mode, seed=0).instructions
        self.observation_space, self.action_space = AnyText(100_000), AnyText(1000)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.game = deal(self.mode, seed=self.np_random.integers(2**63), split=self.split)
        self.refusals = 0
        return self.game.text(), {}

    def step(self, action):
        before = self.game.reward or 0
        try:
            self.game = self.game.play(action)
        except Refusal as refusal:
            seen = f"{refusal.message}\n{self.game.text()}"
            # A refusal uses no turn, so a policy that finds no legal move would never finish.
            self.refusals += 1
            stuck = self.refusals >= self.patience
            return seen, -self.refusal_cost, not self.game.open, stuck, {"refusal": refusal.code}
        self.refusals = 0
        # A game may be won and go on, so each step pays what it added.
        return self.game.text(), (self.game.reward or 0) - before, not self.game.open, False, {}
