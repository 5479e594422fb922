"""A chat bot that keeps a game for each person. Try it with lines such as "ana: crane"."""

import sys

from zebradoodle import Player, ZebradoodleError


class Bot:
    def __init__(self, home):
        self.home = home
        self.modes = {}

    def reply(self, name, text):
        try:
            player = Player(name, home=self.home)
            command, _, mode = text.strip().partition(" ")
            # Starting a daily again resumes it, so a restart forgets only who chose which mode.
            view = player.start(mode if command == "/play" else self.modes.get(name, "wordle"))
            if "boards" not in view:
                return "I can draw only guessing games."
            self.modes[name] = view["mode"]
            if command == "/hint":
                return player.hint(view["id"])["text"]
            if command == "/streak":
                return str(player.stats(view["mode"])["current_streak"])
            return draw(view if command == "/play" else player.guess(view["id"], text))
        except ZebradoodleError as error:
            return str(error)


def draw(view):
    if view["error"]:
        return view["error"]
    squares = {mark["name"]: mark["square"] for mark in view["legend"]}
    lines = [view["prompt"] or view["title"]]
    for board in (view["boards"][index] for index in view["shown"]):
        for guess, row, cells in zip(view["guesses"], board["rows"], board["cells"], strict=False):
            beside = [squares.get(cell["mark"], "") + cell["text"] for cell in cells]
            lines.append(" ".join([guess, "".join(squares.get(mark, "") for mark in row), *beside]))
    return "\n".join([*lines, view["verdict"] or "Your guess?"])


if __name__ == "__main__":
    bot = Bot("bot-data")
    for line in sys.stdin:
        print(bot.reply(*line.partition(":")[::2]))
