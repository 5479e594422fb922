"""What helps a player to think: blanks, notes and a gentle hint."""

import pytest

from zebradoodle import ZebradoodleError


def test_a_guess_with_a_blank_is_refused_at_no_cost(player):
    view = player.guess(player.start("wordle")["id"], "cr_n_")
    assert (view["error"], view["guesses"]) == ("Fill in the blanks first", [])


def test_notes_are_kept_with_the_game_and_are_no_move(player, restart, cli, tmp_path):
    game = player.start("wordle")["id"]
    player.note(game, "key:E", 1)
    player.guess(game, "crane")
    player.note(game, "board:1:0:3", 3)
    player.note(game, "key:A", 2)
    player.note(game, "key:A", 0)
    cli("export", str(tmp_path / "all.json"))
    cli("clear", "--yes")
    cli("import", str(tmp_path / "all.json"))
    view = restart().view(game)
    assert (view["notes"], view["guesses"]) == ({"key:E": 1, "board:1:0:3": 3}, ["CRANE"])


@pytest.mark.parametrize(
    ("target", "level"), [("key:E", 4), ("E", 1), ("key:\x1b", 1), ("key:E", "1")]
)
def test_a_bad_note_is_refused(player, target, level):
    with pytest.raises(ZebradoodleError, match="A note is on a key or a tile"):
        player.note(player.start("wordle")["id"], target, level)


def test_a_first_hint_begins_the_definition_and_later_ones_tell_a_tile(player):
    game = player.start("wordle", answers=["zebra"])["id"]
    first = player.hint(game)
    assert "Its definition begins: “" in first["text"]
    assert (first["guess"], "ZEBRA" in first["text"].upper()) == (None, False)
    player.guess(game, "crane")
    assert player.hint(game)["text"].endswith("The answer has B in it.")
    player.guess(game, "braze")
    assert player.hint(game)["text"].endswith("The 1st tile is Z.")
    player.guess(game, "cobra")
    assert player.hint(game)["text"] == "1 answer remains."
