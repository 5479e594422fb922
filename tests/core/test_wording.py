import unicodedata

import pytest

from zebradoodle._wording import normalize


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
def test_real_text_is_normalised_as_unicode_says(form):
    text = "Vie\u0302\u0323t ﬁn 한글 \u1112\u1161\u11ab שָׁלוֹם " * 50
    assert normalize(form, text) == unicodedata.normalize(form, text)


@pytest.mark.parametrize("marks", ["\u0301\u0323", "\u0f73\u0f71", "\uff9e\u0301"])
def test_a_long_run_of_marks_is_never_sorted_whole(marks, monkeypatch):
    lengths, real = [], unicodedata.normalize
    text = "a" + marks * 1000
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or real(form, text)
    )
    assert sorted(normalize("NFKD", text)) == sorted(real("NFKD", text))
    assert max(lengths) == 31
