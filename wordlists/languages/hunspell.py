"""A Hunspell dictionary: its headwords, the forms that its affixes make, and its verdict."""

import ctypes
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordlists.sources import BuildError

_FOLDER = Path("/usr/share/hunspell")
# No rule that we need takes more than this from a headword.
_MAX_STRIP = 3


class _Rule(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    then: list[str]


class Hunspell:
    """The installed dictionary `name`, such as ``de_DE``."""

    def __init__(self, name: str) -> None:
        affixes, words = (_FOLDER / f"{name}.{kind}" for kind in ("aff", "dic"))
        declared = re.search(rb"SET\s+(\S+)", affixes.read_bytes())
        self._encoding = declared[1].decode() if declared else "utf-8"
        self._flag_style = ""
        self._rules: dict[tuple[str, str], list[_Rule]] = defaultdict(list)
        self._read_rules(affixes.read_text(self._encoding, "replace"))
        lines = words.read_text(self._encoding, "replace").splitlines()[1:]
        self._entries = [line.split()[0].partition("/")[::2] for line in lines if line.strip()]
        try:
            self._library = ctypes.CDLL("libhunspell-1.7.so.0")
        except OSError as error:
            raise BuildError(f"Debian's libhunspell-1.7-0 package is needed: {error}") from error
        self._library.Hunspell_create.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self._library.Hunspell_create(bytes(affixes), bytes(words)))

    def accepts(self, word: str) -> bool:
        """Whether Hunspell itself takes `word`, in the case that it has."""
        encoded = word.encode(self._encoding, "replace")
        return bool(self._library.Hunspell_spell(self._handle, encoded))

    def headwords(self) -> set[str]:
        """The entries as they stand. Some are stems that `accepts` refuses."""
        return {word for word, _ in self._entries}

    def forms(self, longest: int) -> set[str]:
        """What affixes make, up to `longest` letters. It is generous: filter it by `accepts`."""
        found: set[str] = set()
        for word, written in self._entries:
            if len(word) <= longest + _MAX_STRIP and word.isalpha():
                flags = self._flags(written)
                forms = [word]
                for form, more in self._with_suffix(word, flags, longest):
                    forms += [form, *(f for f, _ in self._with_suffix(form, more, longest))]
                found.update(forms, self._with_prefix(forms, flags, longest))
        return {word for word in found if len(word) <= longest}

    def _with_suffix(
        self, word: str, flags: list[str], longest: int
    ) -> Iterator[tuple[str, list[str]]]:
        for flag in flags:
            for rule in self._rules.get(("SFX", flag), ()):
                if len(word) - len(rule.strip) + len(rule.add) > longest:
                    break
                if word.endswith(rule.strip) and rule.condition.search(word):
                    yield word.removesuffix(rule.strip) + rule.add, rule.then

    def _with_prefix(self, words: list[str], flags: list[str], longest: int) -> Iterator[str]:
        for flag in flags:
            for word in words:
                for rule in self._rules.get(("PFX", flag), ()):
                    if len(word) - len(rule.strip) + len(rule.add) > longest:
                        break
                    if word.startswith(rule.strip) and rule.condition.match(word):
                        yield rule.add + word.removeprefix(rule.strip)

    def _read_rules(self, text: str) -> None:
        seen = set()
        for fields in map(str.split, text.splitlines()):
            match fields:
                case ["FLAG", style, *_]:
                    self._flag_style = style
                case ["SFX" | "PFX" as kind, flag, *_] if (kind, flag) not in seen:
                    seen.add((kind, flag))  # a group's first line only counts its rules
                case ["SFX" | "PFX" as kind, flag, strip, affix, *rest]:
                    add, _, then = affix.partition("/")
                    strip, add = ("" if part == "0" else part for part in (strip, add))
                    if add.isalpha() or not add:
                        pattern = re.sub(r"[^\w.\[\]^]", r"\\\g<0>", rest[0] if rest else ".")
                        condition = re.compile(pattern + ("$" if kind == "SFX" else ""))
                        self._rules[kind, flag].append(
                            _Rule(strip, add, condition, self._flags(then))
                        )
        for rules in self._rules.values():
            rules.sort(key=lambda rule: len(rule.add) - len(rule.strip))

    def _flags(self, written: str) -> list[str]:
        if self._flag_style == "num":
            return written.split(",")
        return re.findall(".." if self._flag_style == "long" else ".", written)
