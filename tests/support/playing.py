"""Playing through the service, with a look at the answers."""


def answers_of(service, view):
    _, game = service.games.load(view["id"])
    return list(game.position.puzzle.answers)


def wrong_guesses(service, view):
    """As many legal guesses as the budget has left, none of them an answer."""
    mode, game = service.games.load(view["id"])
    used = {*game.position.puzzle.answers, *view["guesses"]}
    words = [w for w in mode.dictionary.answers if w not in used and len(w) == view["width"]]
    return words[: view["budget"] - len(view["guesses"])]


def play(service, view, guesses):
    for guess in guesses:
        view = service.games.guess(view["id"], guess)
        assert view["error"] is None
    return view


def win(service, view):
    return play(service, view, answers_of(service, view))


def lose(service, view):
    return play(service, view, wrong_guesses(service, view))
