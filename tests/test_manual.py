"""The README and the docs are true: their examples run, and their links lead somewhere."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.support.command import flags
from tests.support.playing import exported, imported, play

ROOT = Path(__file__).parent.parent
PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ["*.md", "docs/**/*.md", "plugins/*/README.md", "wordlists/README.md"]
    for path in ROOT.glob(pattern)
)
# These install, serve or download, so their own tests run them. Here they are only parsed.
RUN_ELSEWHERE = ("plugins", "site", "web", "play birds", "play treasure")


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read(page), re.M | re.S)


def examples(page):
    """Each of a page's commands, with what is piped into it and what it should print."""
    for language, block in re.findall(r"^```(sh|console)\n(.*?)^```", read(page), re.M | re.S):
        steps = block.splitlines() if language == "sh" else re.split(r"^\$ ", block, flags=re.M)
        for step in steps:
            line, _, output = step.partition("\n")
            if match := re.match(r"(?:echo (\w+) \| )?zebradoodle\b(.*)", line):
                yield shlex.split(match[2], comments=True), match[1], output


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))])
def test_the_commands_print_what_the_page_shows(page, cli, player, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("spelling.csv").write_text(*blocks("docs/teaching.md", "csv"))
    shutil.copy(ROOT / "docs/examples/planets.csv", tmp_path)
    view = player.start("wordle", answers=["glint"])
    play(player, view, ["adieu", "storm", "fight", "glint"])
    for arguments, typed, output in examples(page):
        if " ".join(arguments).startswith(RUN_ELSEWHERE):
            assert cli(*arguments, "--help").exit_code == 0, arguments
            continue
        result = cli(*arguments, input=typed)
        assert result.exit_code == 0, result.output
        if output:
            assert [line.rstrip() for line in result.stdout.splitlines()] == output.splitlines()


def test_the_makers_table_is_the_example_file():
    (text,) = blocks("docs/making.md", "csv")
    assert read("docs/examples/planets.csv").startswith(text)


def test_the_coachs_python_runs():
    (source,) = blocks("docs/coach.md", "python")
    assert "assert" in source
    exec(source, {})


def test_a_teacher_gets_from_the_example_list_to_what_a_pupil_typed(cli):
    (text,) = blocks("docs/teaching.md", "csv")
    cli("lists", "add", "week3", "-", "--game", "spell", input=text)
    lesson = cli("play", "week3", "--lesson", input="iland\nnecessary\nisland\n")
    assert "needed, and not just wanted" in lesson.stdout
    assert "iland → ✓" in cli("results", "week3", "--by", "word").stdout


def test_the_example_export_goes_in_and_comes_out(clock):
    (text,) = blocks("docs/reference/formats.md", "json")
    imported(text.encode())
    again = exported()
    assert again["lists"][0].pop("history")["editions"]
    assert again == json.loads(text)


def test_the_formats_page_has_every_field_and_setting(player):
    view = player.start("wordle")
    settings = player.setting_choices()
    choices = [
        choice for name in settings.keys() - {"language"} for choice in settings[name]["choices"]
    ]
    named = set(re.findall(r"`([\w-]+)`", read("docs/reference/formats.md")))
    assert {*view, *view["boards"][0], *settings, *choices, "auto"} <= named


def test_the_reference_has_every_command_with_its_flags():
    shown, page = flags(), read("docs/reference/commands.md")
    assert shown["lists update"] == shown["lists add"]
    for command in shown.keys() - {"", "plugins", "lists update"}:
        usage = re.search(rf"^\| `{command}\b([^`]*)`", page, re.M)
        assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", usage[1])) == shown[command], command


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        file, _, anchor = link.partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.M)
            assert anchor in {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}
