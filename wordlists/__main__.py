"""Rebuild the shipped word lists from their pinned sources."""

import argparse
import gzip
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from platformdirs import user_cache_path

from wordlists import english, lexicon, notices, phrazle, spanish
from wordlists.languages.build import build
from wordlists.languages.notices import notice_of
from wordlists.languages.source import pack
from wordlists.puzzles import countries, hive, licences, lineup, waffle
from wordlists.sources import BuildError

_ROOT = Path(__file__).resolve().parent.parent
_ENGLISH = _ROOT / "packages/modes/src/zebradoodle_modes/words/english"
_PHRAZLE = _ROOT / "plugins/variants/src/zebradoodle_variants/_phrazle/words"
_PUZZLES = _ROOT / "plugins/puzzles/src/zebradoodle_puzzles"
_SPANISH = _ROOT / "plugins/spanish/src/zebradoodle_spanish/words/es"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="the languages (default: all)")
    parser.add_argument(
        "--cache",
        type=Path,
        default=user_cache_path("zebradoodle-wordlists"),
        help="where downloaded packages are kept (default: %(default)s)",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a file would change"
    )
    arguments = parser.parse_args()
    codes = ["en", "es", "phrazle", "hive", "waffle", "countries", "lineup", *pack().languages]
    if unknown := set(arguments.codes).difference(codes):
        parser.error(f"there is no language {min(unknown)}; choose from {', '.join(codes)}")
    try:
        # Everything is built before anything is written, so a failure leaves the lists whole.
        changed = {
            path: text.encode()
            for code in arguments.codes or codes
            for path, text in _files(code, arguments.cache)
            if not path.exists() or _read(path) != text.encode()
        }
        for path, content in changed.items():
            if not arguments.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(gzip.compress(content, mtime=0) if _is_gzip(path) else content)
            print("Differs:" if arguments.check else "Wrote", path.relative_to(_ROOT))
    except (BuildError, OSError) as error:
        sys.exit(f"Error: {error}")
    if not changed:
        print("The word lists are up to date.")
    elif arguments.check:
        sys.exit(1)


def _files(code: str, cache: Path) -> Iterator[tuple[Path, str]]:
    if code == "en":
        folder, files, notice = _ENGLISH, english.build(lexicon.load(cache)), notices.english
    elif code == "es":
        folder, files, notice = _SPANISH, spanish.build(cache), notices.spanish
    elif code == "phrazle":
        folder, files, notice = _PHRAZLE, phrazle.build(), notices.phrazle
    elif code == "hive":
        folder, files = _PUZZLES / "_hive/words", hive.build(lexicon.load(cache))
        notice = notices.english
    elif code == "waffle":
        folder, files, notice = _PUZZLES / "_waffle/words", waffle.build(), notices.english
    elif code == "countries":
        folder, files, notice = _PUZZLES / "_countries", countries.build(cache), licences.countries
    elif code == "lineup":
        folder, files, notice = _PUZZLES / "_lineup", lineup.build(cache), licences.lineup
    else:
        folder, files, notice = pack().languages[code].folder, build(code, cache), None
    for name, lines in files:
        yield folder / name, _sorted_text(lines)
    yield folder / "NOTICE.txt", notice(cache) if notice else notice_of(code)


def _read(path: Path) -> bytes:
    # Compared unzipped, since two versions of zlib may pack the same text differently.
    return gzip.decompress(path.read_bytes()) if _is_gzip(path) else path.read_bytes()


def _is_gzip(path: Path) -> bool:
    return path.suffix == ".gz"


def _sorted_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))


if __name__ == "__main__":
    main()
