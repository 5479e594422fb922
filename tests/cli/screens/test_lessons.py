"""A lesson in the terminal."""

import os
import time

import pytest

from tests.support.lists import Lists
from tests.support.terminal import DOWN, ENTER, TAB, ctrl

pytestmark = pytest.mark.slow
WEEKS = "word,clue,week\nchien,,Week 1\nlapin,,Week 1\nélève,pupil,Week 2\nchat,,Week 2"


def test_home_offers_the_sets_and_a_word_is_covered_once_typing_begins(home, clock, open_app):
    Lists(home).add("Mots", WEEKS, game="spell")
    app = open_app()
    app.send(f"/mots{TAB}{TAB}{ENTER}")
    assert "2 words, this week" in app.text
    app.send(f"{DOWN}{ENTER}e{TAB}{TAB}le{TAB}ve{ENTER}")
    assert "chat" in app.text
    app.send("c")
    assert "chat" not in app.text
    app.send(f"hat{ENTER}")
    assert "2 of 2 words right first time" in app.text


@pytest.mark.skipif(os.name != "posix", reason="the voice is a script")
def test_the_systems_voice_says_a_word_that_has_no_clue(
    home, clock, open_app, tmp_path, monkeypatch
):
    voice, heard = tmp_path / "espeak-ng", tmp_path / "heard"
    voice.write_text(
        f"""#!/bin/sh\necho heading; echo voice; read -r t; printf %s "$t" >> {heard}"""
    )
    voice.chmod(0o755)
    Lists(home).add("Mots", WEEKS, game="spell", language="fr")
    app = open_app()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    app.send(f"/mots{TAB}{TAB}{ENTER}{ENTER}")
    assert ("Listen" in app.text, "chien" in app.text) == (True, False)
    app.send(ctrl("k"))
    assert "chien" in app.text
    for _ in range(500):
        time.sleep(0 if heard.read_text() else 0.01)
    assert heard.read_text() == "chien"
