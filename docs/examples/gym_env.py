"""Wordle as a Gymnasium environment. An action is the number of a word."""

import gymnasium
import numpy as np

from zebradoodle import Refusal, deal, modes

MARKS = {"absent": 1, "present": 2, "correct": 3}


class WordleEnv(gymnasium.Env):
    def __init__(self):
        self.mode = modes()["wordle"]
        self.words = self.mode.dictionary.guesses
        self.keys = {
            key: number for number, key in enumerate(self.mode.dictionary.alphabet.keys, 1)
        }
        self.action_space = gymnasium.spaces.Discrete(len(self.words))
        # For each turn and tile, its letter and its mark, or two zeros.
        self.observation_space = gymnasium.spaces.Box(0, 26, (self.mode.budget, 5, 2), np.int8)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.game = deal(self.mode, seed=self.np_random.integers(2**63))
        return self.observe(), {}

    def step(self, action):
        try:
            self.game = self.game.play(self.words[action])
        except Refusal as refusal:
            return self.observe(), -0.1, False, False, {"refusal": refusal.code}
        status = self.game.status
        return self.observe(), float(status == "won"), status != "playing", False, {}

    def observe(self):
        view = self.game.view()
        seen = np.zeros(self.observation_space.shape, np.int8)
        for turn, (tiles, row) in enumerate(
            zip(view["tiles"], view["boards"][0]["rows"], strict=True)
        ):
            seen[turn] = [
                (self.keys[tile], MARKS[mark]) for tile, mark in zip(tiles, row, strict=True)
            ]
        return seen
