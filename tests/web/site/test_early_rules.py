"""A site plays the usual rules in JavaScript until Python arrives. It must give Python's views."""

import json
import random
import re
import subprocess
from functools import partial
from pathlib import Path
from unicodedata import normalize

import pytest

from tests.support import packs
from tests.support.playing import answers_of
from tests.web.site.conftest import add_list
from zebradoodle import Translator, modes

pytestmark = pytest.mark.slow

ALPHABETS = """
from zebradoodle import Alphabet, Mode, WordList, hookimpl, language

WELSH = Alphabet([[*"ABCDEGHLNORWY", "CH", "DD", "LL", "NG"]], {"ŵ": "W"}, apart=["ban|gor"])
WORDS = {
    "welsh": ("llanw chwarae bangor dŵr dall ddoe llong colled angor gollwng lladd addoldy", WELSH),
    "phrases": ("ice_cream ice_creme tea_break sea_bream x-ray t-bar e-bar it's", None),
    "hindi": ("किताब कमल नमक महल कमला बादल पागल गरम कलम नमस्ते", None),
    "thai": ("น้ำตา กล้วย แมว ม้าลาย นก ปลา เสือ ช้าง หมา", None),
    "emoji": ("🐱🐶🐭 🐶🐱🐱 👩‍🚀🐭🐭 🐭👩‍🚀🐶 🇫🇷🐶🐱", None),
    "numbers": ("1066 1666 1606 1969 1789 1914", None),
}

def mode(name, words, alphabet, budget):
    # With no answers after two weeks, the site has no year of dailies to draw.
    keys = alphabet or Alphabet.for_script(words)
    dictionary = WordList(words, alphabet=keys, retired={"2026-03-16": words})
    return Mode(name=f"in-{name}", boards=1, budget=budget, dictionary=dictionary)

@hookimpl
def zebradoodle_modes():
    for name, (text, alphabet) in WORDS.items():
        words = [word.replace("_", " ") for word in text.split()]
        yield mode(name, words, alphabet, None if name == "thai" else 2)
    for code in "ar de el es fr he it ja ko nl pl pt ru sv tr uk".split():
        whole = language(code).words({"ja": 4, "ko": 6}.get(code, 5))
        yield mode(code, list(map(whole.spelling, whole.answers[:150])), whole.alphabet, 6)
"""
LISTS = {
    "week": "beach,sand by the sea\nisland,land in water\ncat,a pet\ntwelfth\nvrellow",
    "mixed": "ice cream\ncafé\nnecessarily\nx-ray\nplorkish",
}
TO_SPELL = ["necessary", "Straße", "ışık", "élève", "ice cream", "don't", "οδός", "किताब", "كتاب"]
OWN_RULES = ["nerdle", "wordle-hi", "absurdle", "ladder"]
FOR_SOLVERS = "width same_width direction budget more_is_better legend columns given faces keys"


def comparable(view):
    """Slots are isolated for right-to-left text even where a number fills them."""
    dropped = {"id", "shown", "boards", *FOR_SOLVERS.split()}
    kept = {name: value for name, value in view.items() if name not in dropped}
    return json.loads(re.sub("[\u2066\u2068\u2069]", "", json.dumps(kept, ensure_ascii=False)))


def candidates(chance, view, answers, words, keys):
    """Words near an answer, since they repeat its tiles and so try hard mode, and slips."""
    answer = chance.choice(answers)
    sample = chance.sample(words, min(len(words), 300))
    near = sorted(sample, key=lambda word: -sum(map(answer.count, word)))[:20]
    jumble = "".join(chance.choices(keys, k=view["width"] + chance.choice([-1, 0, 0, 1])))
    repeat = "".join(chance.choice(view["tiles"] or [[answer]]))
    return [*chance.sample(near, min(len(near), 6)), *sample[:2], answer, jumble, repeat, "_"]


def play(player, chance, name):
    """A game's moves, with None for giving up, and its view at the start and after each."""
    views = [player.start(name)]
    game, answers = views[0]["id"], answers_of(player, views[0])
    words = (modes().get(name) or modes()["wordle"]).dictionary.guesses
    keys = [key for row in player.keyboard(game)["keys"] for key in row]
    moves, patience = [], chance.choice([0, 6, 25, 25, 25])
    while (view := views[-1])["open"] or view["scene"]["offer"]:
        if len(moves) >= patience + len(answers):
            unsolved = [board for board in view["boards"] if not board["solved"]]
            missing = [word for word in answers if word not in map("".join, view["tiles"])]
            move = missing[0] if unsolved and patience > 6 and view["open"] else None
        elif view["open"]:
            move = chance.choice(candidates(chance, view, answers, words, keys))
        else:
            move = chance.choice([":on", ":on", None, answers[0]])
        moves.append(move if patience else None)
        views.append(player.give_up(game) if moves[-1] is None else player.guess(game, move))
    return moves, views


def assert_alike(node, site, games, expected):
    (site / "package.json").write_text('{"type": "module"}')
    command = [node, Path(__file__).with_name("play_early.js"), site]
    done = subprocess.run(command, input=json.dumps(games).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    for game, ours, theirs in zip(games, json.loads(done.stdout), expected, strict=True):
        for move, early, view in zip(["", *game["moves"]], ours, theirs, strict=True):
            # A mode's own rules are left to Python, and so is text that no key types.
            if early is None and (view is None or view["error_code"] == "not_on_keyboard"):
                continue
            assert comparable(early) == comparable(view), (game["mode"], game["now"], move)


def test_every_alphabet_gets_the_views_that_python_gives(
    cli, node, no_pyodide, add_plugin, player, home, clock, tmp_path, monkeypatch, request
):
    packs.install(["languages", "spanish", "variants", "puzzles"], tmp_path / "packs", monkeypatch)
    add_plugin("alphabets", ALPHABETS)
    usual = [name for name in modes() if name.startswith("in-")]
    usual += ["wordle", "quordle", "sedecordle", *LISTS]
    for name, words in LISTS.items():
        add_list(home, name, words, "--clue")
    result = cli("site", tmp_path / "site", *no_pyodide, "--modes", ",".join(usual + OWN_RULES))
    assert result.exit_code == 0, result.output

    chance, games, expected = random.Random(1), [], []
    for number in range(12 if request.config.getoption("--long") else 3):
        day = f"2026-03-{number + 2:02}"
        clock.set(f"{day} 12:00")
        settings = {"difficulty": ["normal", "hard", "ultra"][number % 3]}
        settings["palette"] = chance.choice(["standard", "colour-blind"])
        player.settings(**settings)
        for name in usual + OWN_RULES:
            language = chance.choice(["en", "en", "de", "es", "fr", "ar"])
            if name in usual:
                moves, views = play(player, chance, name)
            else:
                moves, views = ["crane"], [player.start(name), None]
            facts = {"mode": name, "now": f"{day}T12:00", "language": language}
            games.append({**facts, "settings": settings, "moves": moves})
            expected.append(Translator(language, isolate=True)(views))

    assert_alike(node, tmp_path / "site", games, expected)
    seen = {view["error_code"] for views in expected for view in views if view}
    assert seen >= {"too_short", "too_long", "already_guessed", "hard_mode", "ultra_mode"}


def slip(chance, word):
    """`word` with a letter or two dropped, doubled, changed or moved, or in another case."""
    letters = list(word)
    for _ in range(chance.choice([0, 1, 1, 1, 2, 4])):
        place = chance.randrange(len(letters) + 1)
        put = chance.choices([*word, *"aeé-’ {"], k=chance.choice([0, 1, 1, 2]))
        letters[place : place + chance.choice([0, 1])] = put
    change = chance.choice([str, str, str.upper, str.title, partial(normalize, "NFD")])
    return change("".join(letters))


def test_a_word_to_spell_gets_the_views_that_python_gives(
    cli, node, no_pyodide, player, home, clock, tmp_path
):
    rows = [f"{word},a clue" if len(word) % 2 else word for word in TO_SPELL]
    add_list(home, "spell", "\n".join(rows), "--game", "spell")
    result = cli("site", tmp_path / "site", *no_pyodide, "--modes", "spell")
    assert result.exit_code == 0, result.output

    chance, games, expected = random.Random(1), [], []
    for _ in range(40):
        settings = {"palette": chance.choice(["standard", "colour-blind"])}
        player.settings(**settings)
        moves, views = [], [player.start("spell")]
        game, (word,) = views[0]["id"], answers_of(player, views[0])
        for _ in range(4):
            moves.append(move := chance.choice([None, " ", word * 3, *[slip(chance, word)] * 10]))
            views.append(player.give_up(game) if move is None else player.guess(game, move))
        language = chance.choice(["en", "de", "ar"])
        facts = {"mode": "spell", "now": f"{clock():%F}T12:00", "language": language}
        games.append({**facts, "settings": settings, "moves": moves})
        expected.append(Translator(language, isolate=True)(views))
        clock.advance(days=1)
    assert_alike(node, tmp_path / "site", games, expected)
    assert {views[-1]["status"] for views in expected} >= {"won", "lost"}
