"""Play or test this checkout, with nothing installed but Python 3.11 or later.

python run.py [ARGUMENTS]       runs zebradoodle, from the environment .venv-play
python run.py test [ARGUMENTS]  runs tox, from the environment .venv-tox

The name .venv is left to developers and their tools.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def environment(name: str, *requirements: str) -> Path:
    """The Python of a virtual environment, set up if it is new, moved or out of date."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "set-up-for.txt"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print(f"Setting up {folder}. This happens once.", file=sys.stderr)
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        install = [str(python), "-m", "pip", "install", "--quiet", *requirements]
        subprocess.run(install, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        stamp.write_bytes(wanted)
    return python


def main(arguments: list[str]) -> int | str:
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Zebradoodle needs Python 3.11 or later."
    try:
        if arguments[:1] == ["test"]:
            python = environment(".venv-tox", "tox>=4.22")
            command = [str(python), "-m", "tox", "-c", str(ROOT / "tox.ini"), *arguments[1:]]
        else:
            python = environment(".venv-play", "--editable", str(ROOT))
            command = [str(python), "-P", "-m", "zebradoodle", *arguments]
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        return f"The virtual environment could not be set up: {error}"
    except KeyboardInterrupt:
        return "Stopped. Setting up will carry on next time."
    if os.name != "nt":
        os.execv(python, command)
    # Windows cannot hand the console over, so wait, and leave Ctrl+C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
