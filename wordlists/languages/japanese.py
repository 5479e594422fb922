"""Japanese words, in kana, from EDICT."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import ipadic
import MeCab
import wordfreq

_EDICT = Path("/usr/share/edict/edict")
_ENTRY = re.compile(r"^(\S+) (?:\[(\S+)\] )?/\(([^)]*)\)(.*)$", re.MULTILINE)
_ANSWER_KINDS = re.compile(r"n|n-adv|n-t|adj-i|adj-na|adv|v1|v5.")
_UNFIT = re.compile(r"\((?:vulg|derog|sens|X|arch|obs|sl|abbr)\)")
# For each ending of a godan verb: what comes before ない, before ます, and the past.
_GODAN = {
    "う": ("わ", "い", "った"),
    "く": ("か", "き", "いた"),
    "ぐ": ("が", "ぎ", "いだ"),
    "す": ("さ", "し", "した"),
    "つ": ("た", "ち", "った"),
    "ぬ": ("な", "に", "んだ"),
    "ぶ": ("ば", "び", "んだ"),
    "む": ("ま", "み", "んだ"),
    "る": ("ら", "り", "った"),
}


class _Entry(NamedTuple):
    written: str
    kana: str
    kinds: list[str]
    senses: str

    @property
    def is_common(self) -> bool:
        return self.senses.endswith("/(P)/")


class JapaneseSource:
    """EDICT's readings and their usual inflections. IPADIC reads the words that are in use."""

    def __init__(self) -> None:
        self._frequencies: dict[str, float] = wordfreq.get_frequency_dict("ja")
        found = _ENTRY.findall(_EDICT.read_text("euc_jp", "replace"))
        entries = [_Entry(w, kana or w, kinds.split(","), rest) for w, kana, kinds, rest in found]
        self._entries = sorted(
            entries, key=lambda e: (not e.is_common, -self._frequencies.get(e.written, 0))
        )

    def legal(self) -> Iterator[str]:
        yield from (entry.kana for entry in self._entries)
        for entry in self._entries:
            if entry.written in self._frequencies:
                yield from _inflections(entry)

    def everyday(self) -> Iterator[str]:
        for entry in self._entries:
            is_fit = entry.is_common and not _UNFIT.search(entry.senses)
            if is_fit and _ANSWER_KINDS.fullmatch(entry.kinds[0]):
                yield entry.kana

    def in_use(self) -> Iterator[str]:
        tagger = MeCab.Tagger(ipadic.MECAB_ARGS)
        for token in self._frequencies:
            *parts, _ = tagger.parse(token).splitlines()
            fields = parts[0].partition("\t")[2].split(",") if len(parts) == 1 else []
            # The count splits 分かった in two. A stem that can't stand alone is not a word.
            if (
                len(fields) > 7
                and fields[1] != "固有名詞"
                and fields[5] in ("*", "基本形", "連用形")
            ):
                yield fields[7]


def _inflections(entry: _Entry) -> list[str]:
    stem, ending = entry.kana[:-1], entry.kana[-1]
    if "adj-i" in entry.kinds:
        return [stem + end for end in ("く", "くて", "かった", "くない", "さ")]
    if "v1" in entry.kinds:
        negative, polite, past = "", "", "た"
    elif ending in _GODAN and any(kind.startswith("v5") for kind in entry.kinds):
        negative, polite, past = _GODAN[ending]
        past = "った" if "v5k-s" in entry.kinds else past
    else:
        return []
    joining = past[:-1] + ("て" if past.endswith("た") else "で")
    ends = (f"{negative}ない", polite, f"{polite}ます", f"{polite}たい", past, joining)
    return [stem + end for end in ends]
