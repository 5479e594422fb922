"""Rebuild the shipped word lists from their pinned sources."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from platformdirs import user_cache_path

from wordlists import english, lexicon, notices, spanish
from wordlists.sources import BuildError

_ROOT = Path(__file__).resolve().parent.parent
_ENGLISH = _ROOT / "packages/modes/src/zebradoodle_modes/words/english"
_SPANISH = _ROOT / "plugins/spanish/src/zebradoodle_spanish/words/es"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists", description=__doc__)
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
    try:
        # Everything is built before anything is written, so a failure leaves the lists whole.
        changed = {
            path: text.encode()
            for path, text in _files(arguments.cache)
            if not path.exists() or path.read_bytes() != text.encode()
        }
        for path, content in changed.items():
            if not arguments.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            print("Differs:" if arguments.check else "Wrote", path.relative_to(_ROOT))
    except (BuildError, OSError) as error:
        sys.exit(f"Error: {error}")
    if not changed:
        print("The word lists are up to date.")
    elif arguments.check:
        sys.exit(1)


def _files(cache: Path) -> Iterator[tuple[Path, str]]:
    for name, lines in english.build(lexicon.load(cache)):
        yield _ENGLISH / name, _sorted_text(lines)
    yield _ENGLISH / "NOTICE.txt", notices.english(cache)
    for name, lines in spanish.build(cache):
        yield _SPANISH / name, _sorted_text(lines)
    yield _SPANISH / "NOTICE.txt", notices.spanish(cache)


def _sorted_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))


if __name__ == "__main__":
    main()
