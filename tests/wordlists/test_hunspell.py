import ctypes.util

import pytest

from wordlists.languages import hunspell

AFFIXES = """SET UTF-8
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX R Y 1
SFX R 0 er/S .
"""


@pytest.mark.skipif(not ctypes.util.find_library("hunspell-1.7"), reason="needs libhunspell")
def test_affixes_make_the_forms_that_hunspell_accepts(tmp_path, monkeypatch):
    (tmp_path / "xx.aff").write_text(AFFIXES)
    (tmp_path / "xx.dic").write_text("2\nfly/S\nlock/SRU\n")
    monkeypatch.setattr(hunspell, "_FOLDER", tmp_path)
    dictionary = hunspell.Hunspell("xx")
    forms = {"fly", "flies", "lock", "locks", "locker", "lockers", "unlock", "unlocks"}
    assert dictionary.forms(7) == forms
    assert all(map(dictionary.accepts, forms))
    assert not dictionary.accepts("flys")
