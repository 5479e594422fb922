import dataclasses
import doctest
import importlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.playing import play
from zebradoodle import Alphabet, Board, Dictionary, Game, GameState, Mode, Player, WordList, modes
from zebradoodle.testing import check_mode

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = DOCS / "examples"
PAGE = (DOCS / "writing-a-mode.md").read_text(encoding="utf-8")
PUZZLE_PAGE = (DOCS / "writing-a-puzzle.md").read_text(encoding="utf-8")
REFERENCE = DOCS / "reference" / "python.md"
ENTRIES = dict(
    re.findall(r"^### `(\w+)[^\n]*\n(.*?)(?=^###? |\Z)", REFERENCE.read_text("utf-8"), re.M | re.S)
)


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def test_the_pages_code_is_the_example_files():
    blocks = dict(re.findall(r"<!-- examples/(\S+) -->\n```\w+\n(.*?)```", PAGE, re.S))
    assert blocks == {name: example(name) for name in blocks}
    assert PAGE.count("```python") == sum(name.endswith(".py") for name in blocks)


@pytest.fixture
def zebradoodle(tmp_path):
    """Runs a command, and gives it with its output as a page shows them."""

    def run(*args):
        command = [sys.executable, "-m", "zebradoodle", *args]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return f"$ zebradoodle {' '.join(args)}\n{done.stdout}{done.stderr}```"

    return run


def test_the_puzzle_tutorials_code_is_the_example_files():
    blocks = re.findall(r"```python\n(.*?)```", PUZZLE_PAGE, re.S)
    assert re.sub("\n+", "\n", "".join(blocks)) == re.sub("\n+", "\n", example("treasure.py"))


@pytest.mark.slow
def test_the_puzzle_tutorial_works_from_end_to_end(cli, zebradoodle, tmp_path):
    module = tmp_path / "treasure" / "src" / "zebradoodle_treasure" / "__init__.py"
    cli("plugins", "new", tmp_path / "treasure", "--kind", "puzzle")
    shutil.copy(EXAMPLES / "treasure.py", module)
    shutil.copy(
        EXAMPLES / "test_treasure.py", tmp_path / "treasure/tests/test_zebradoodle_treasure.py"
    )
    command = [sys.executable, "-m", "pytest", "treasure", "--disable-plugin-autoload"]
    assert (
        "2 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    )

    leak = re.search(r"`(prompt=.*?)`", PUZZLE_PAGE)[1]
    module.write_text(example("treasure.py").replace("notice=", f"{leak}, notice="), "utf-8")
    problem = re.search(r'"(The scene .*?)"', PUZZLE_PAGE)[1]
    assert f"treasure: {problem}" in zebradoodle("plugins", "check", "treasure")


@pytest.mark.slow
def test_the_tutorial_works_from_end_to_end(cli, zebradoodle, tmp_path):
    folder = tmp_path / "birds"
    package = folder / "src" / "zebradoodle_birds"
    cli("plugins", "new", folder)
    shutil.copy(EXAMPLES / "birds.txt", package)
    shutil.copy(EXAMPLES / "birds.py", package / "__init__.py")
    shutil.copy(EXAMPLES / "test_birds.py", folder / "tests" / "test_zebradoodle_birds.py")
    assert zebradoodle("plugins", "check", "birds") in PAGE
    command = [sys.executable, "-m", "pytest", "birds", "--disable-plugin-autoload"]
    assert (
        "2 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "answer", "guesses"),
    [
        ("clock", "09:41", ["12.30", "09:41"]),
        ("mirror", "strap", ["crane", "parts"]),
        ("warmer", "crane", ["beach", "crane"]),
        ("chain", "crane", ["magic", "crane"]),
        ("target", "2314", ["1183", "2314"]),
    ],
)
def test_the_other_examples_pass_the_checks_and_play(player, add_plugin, name, answer, guesses):
    add_plugin(name, example(f"{name}.py"))
    check_mode(modes()[name])
    assert play(player, player.start(name, answers=[answer]), guesses)["status"] == "won"


def test_the_reference_has_every_public_name_and_no_entry_for_another():
    modules = ["zebradoodle", "zebradoodle.documents", "zebradoodle.testing", "zebradoodle_modes"]
    public = {name for module in modules for name in importlib.import_module(module).__all__}
    named = re.findall(r"[`(]([A-Za-z_]+)(?=[`(.])", REFERENCE.read_text("utf-8"))
    assert set(ENTRIES) <= public <= set(named)


def test_the_references_hooks_are_real(player, add_plugin):
    hooks = re.findall(r"`(zebradoodle_\w+)\(\)`", REFERENCE.read_text("utf-8"))
    source = "".join(f"@hookimpl\ndef {hook}(): return []\n" for hook in hooks)
    add_plugin("every-hook", f"from zebradoodle import hookimpl\n{source}")
    assert (player.home()["problems"], "zebradoodle_modes" in hooks) == ([], True)


@pytest.mark.parametrize(
    ("name", "members"),
    [
        ("Mode", list(Mode.model_fields)),
        ("Game", [*vars(Board), *(field.name for field in dataclasses.fields(Board))]),
        ("Alphabet", dir(Alphabet(["A"]))),
        *((kind.__name__, dir(kind)) for kind in (WordList, Dictionary, Game, GameState, Player)),
    ],
)
def test_an_entry_names_every_public_member(name, members):
    public = {member for member in members if not member.startswith("_")}
    assert public <= set(re.findall(r"\w+", " ".join(re.findall(r"`(.+?)`", ENTRIES[name]))))


def test_the_references_session_is_true():
    results = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 2)
