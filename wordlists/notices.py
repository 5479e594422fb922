"""Writes the credits and licence texts that ship beside each language's lists."""

import textwrap
from pathlib import Path

from wordlists import sources
from wordlists.sources import Archive, DebianPackage, PythonPackage

_PREFACE = (
    "These word lists were selected and adapted from the sources below, with model-labelled "
    "corrections. The corrections are under Zebradoodle's MIT licence."
)
_LETTERPRESS = "Derived from the Letterpress word list, https://github.com/lorenbrichter/Words."


def english(cache: Path) -> str:
    return notice(
        _archive(sources.ENGLISH_WORDS, cache, f"Guesses. {_LETTERPRESS}"),
        _scowl("Guesses, and how common each word is."),
        section(
            sources.WORDNET,
            "Base forms, and definitions, which are shortened here. By Princeton University.",
            wordnet_licence(),
        ),
        _archive(
            sources.SYMSPELLPY,
            cache,
            "Word counts, used to choose answers and not reproduced. They derive from the Google "
            "Books Ngram data, https://books.google.com/ngrams, by Google under CC BY 3.0, "
            "https://creativecommons.org/licenses/by/3.0/.",
        ),
        _archive(sources.WORD_LIST, cache, "A filter for offensive words."),
        _archive(sources.CUSS, cache, "A filter for offensive words."),
    )


def phrazle(cache: Path) -> str:
    return notice(_scowl("Guesses."))


def spanish(cache: Path) -> str:
    return notice(
        section(sources.WSPANISH, "Guesses and base forms.", "The word list is public domain."),
        _archive(sources.SPANISH_WORDS, cache, f"Guesses. {_LETTERPRESS}"),
        _archive(
            sources.PYSPELLCHECKER,
            cache,
            "Word counts, used to choose answers and not reproduced. They derive from "
            "OpenSubtitles, https://www.opensubtitles.org, by way of P. Lison and J. Tiedemann, "
            '2016, "OpenSubtitles2016: Extracting Large Parallel Corpora from Movie and TV '
            'Subtitles" (LREC 2016).',
        ),
        section(
            sources.WORDFREQ,
            "By Robyn Speer, https://github.com/rspeer/wordfreq. Its counts choose among "
            "spellings and among verbs with pronouns, and are not reproduced.",
            "Its data is under CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/.",
        ),
        _archive(sources.CUSS, cache, "A filter for offensive words."),
    )


def notice(*sections: str) -> str:
    """The whole text of a ``NOTICE.txt``."""
    return "\n\n\n".join([_fill(_PREFACE), *sections]) + "\n"


def wordnet_licence() -> str:
    wordnet = sources.WORDNET.copyright().partition("License: WordNet3.0\n")[2].partition("\n\n")[0]
    return textwrap.dedent(wordnet).replace("\n.\n", "\n\n")


def _scowl(use: str) -> str:
    licence = sources.SCOWL.copyright()
    licence = licence[licence.index("The collective work is Copyright") :]
    return section(sources.SCOWL, f"{use} By Kevin Atkinson and others.", licence)


def _archive(source: Archive, cache: Path, credit: str) -> str:
    return section(source, credit, source.licence(cache))


def section(source: Archive | DebianPackage | PythonPackage, credit: str, licence: str) -> str:
    """One source's name, what it is used for, and its licence."""
    origin = "Debian" if isinstance(source, DebianPackage) else source.registry
    title = f"{source.name} {source.version} ({origin})"
    licence = "\n".join(line.rstrip() for line in licence.strip().splitlines())
    return f"{title}\n{'=' * len(title)}\n{_fill(credit)}\n\n{licence}"


def _fill(text: str) -> str:
    return textwrap.fill(text, 79, break_on_hyphens=False)
