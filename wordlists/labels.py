"""Reads the model-labelled lists under ``labelled/``, which correct the automatic filters."""

from pathlib import Path

_FOLDER = Path(__file__).with_name("labelled")


def words(name: str) -> frozenset[str]:
    """Return the words of a list such as ``english/allowed``."""
    return frozenset(word for line in _lines(f"{name}.txt") for word in line.split())


def words_if_any(name: str) -> frozenset[str]:
    """Return the words of a list that only some languages need."""
    return words(name) if (_FOLDER / f"{name}.txt").exists() else frozenset()


def retired(language: str) -> list[str]:
    """Return a line for each answer that is no longer dealt: the word, a tab, and the date."""
    name = f"{language}/retired.tsv"
    return _lines(name) if (_FOLDER / name).exists() else []


def definitions() -> dict[str, str]:
    """Return the English definitions that replace WordNet's, or fill its gaps."""
    rows = (line.partition("\t") for line in _lines("english/definitions.tsv"))
    return {word: definition for word, _, definition in rows}


def rows(name: str) -> list[list[str]]:
    """Return the rows of a table such as ``countries/shown``."""
    return [line.split("\t") for line in _lines(f"{name}.tsv")]


def _lines(name: str) -> list[str]:
    lines = (_FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
