"""Reads WordNet's database files: each word's senses, and how often each is used."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordlists.sources import WORDNET

_FOLDER = Path("/usr/share/wordnet")
_PARTS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
_SENSE_KEY_PARTS = {"1": "n.", "2": "v.", "3": "adj.", "4": "adv.", "5": "adj."}
_PERSONS = "18"  # the number of the file noun.person
# Usage pointers to the synsets "ethnic slur", "obscenity" and "disparagement".
_OFFENSIVE_USAGE = re.compile(r";u (06718862|07124340|06717170) n (\w\w)")
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative) (term|name|word|slang)"
    r"|ethnic slur|\((offensive|derogatory|vulgar|pejorative)"
)


@dataclass(frozen=True)
class Sense:
    part: str
    """The part of speech, as a definition shows it: ``n.``, ``v.``, ``adj.`` or ``adv.``"""
    gloss: str
    uses: int = 0
    """How often WordNet's tagged texts use the word in this sense."""
    offensive: bool = False
    usual_name: bool = True
    """Whether the word heads this sense's list of synonyms."""


def load() -> dict[str, list[Sense]]:
    """Return each lower-case word's senses, the commonest first within a part of speech."""
    WORDNET.require()
    uses = {}
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        word, _, rest = key.partition("%")
        uses[word, _SENSE_KEY_PARTS[rest[0]], int(number)] = int(count)
    senses = defaultdict(list)
    for name, part in _PARTS.items():
        synsets = {line[:8]: line for line in _lines(f"data.{name}")}
        for word, _, count, *fields in map(str.split, _lines(f"index.{name}")):
            if not word.isalpha():
                continue
            for rank, offset in enumerate(fields[-int(count) :], start=1):
                sense = read_sense(word, part, synsets[offset], uses.get((word, part, rank), 0))
                if sense:
                    senses[word].append(sense)
    return dict(senses)


def people() -> dict[str, list[str]]:
    """Return the glosses of those who have each name, such as ``Jane Austen``."""
    WORDNET.require()
    glosses = defaultdict(list)
    for synset in _lines("data.noun"):
        head, _, gloss = synset.partition(" | ")
        fields = head.split()
        if fields[1] == _PERSONS:
            for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                glosses[name.replace("_", " ")].append(gloss)
    return glosses


def read_sense(word: str, part: str, synset: str, uses: int) -> Sense | None:
    """Read ``word``'s sense from a line of a data file; `None` if it is capitalised there."""
    head, _, gloss = synset.partition(" | ")
    fields = head.split()
    members = [name.partition("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    if word not in members:
        return None
    # A pointer applies to the whole synset (0) or to one member, counted from 1.
    marked = {int(member, 16) for _, member in _OFFENSIVE_USAGE.findall(head)}
    offensive = marked & {0, members.index(word) + 1} or _OFFENSIVE_GLOSS.search(gloss)
    return Sense(part, gloss.strip(), uses, bool(offensive), members[0] == word)


def _lines(name: str) -> Iterator[str]:
    lines = (_FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))  # Indented lines are the licence.
