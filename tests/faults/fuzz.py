"""Fuzz one parser, guided by coverage: `python -m tests.faults.fuzz TARGET [SECONDS]`.

Needs `pip install atheris`. An input that takes ten seconds counts as a hang.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["zebradoodle", "zebradoodle_modes", "zebradoodle_web"]):
    from tests.faults.parsers import TARGETS, Parsers


def main(target, seconds="600"):
    if target not in TARGETS:
        sys.exit(f"The target must be one of {', '.join(TARGETS)}")
    folder = Path(tempfile.mkdtemp(prefix=f"fuzz-{target}-"))
    parsers = Parsers(folder / "home")
    corpus = folder / "corpus"
    corpus.mkdir()
    for number, seed in enumerate(parsers.seeds(target)):
        (corpus / str(number)).write_bytes(seed)
    options = [
        f"-max_total_time={seconds}",
        "-timeout=10",
        "-seed=1",
        f"-artifact_prefix={folder}/",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options], lambda data: parsers.run(target, data))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
