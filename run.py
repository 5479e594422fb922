"""Play or test this checkout, with nothing installed but Python 3.11 or later.

python run.py [ARGUMENTS]       runs zebradoodle, from the environment .venv-play
python run.py test [ARGUMENTS]  runs tox, from the environment .venv-tox

The name .venv is left to developers and their tools.
"""

import os
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# What the installed command runs. It starts sooner than "-m zebradoodle", which imports core first.
COMMAND = "from zebradoodle_cli import _main; _main()"

# Stands in the environment for one of our packages, and puts the checkout's in its own place.
FORWARDER = """\
import importlib, sys
sys.path[:0] = {sources!a}
del sys.modules[__name__]
importlib.import_module(__name__)
"""


def environment(name: str, *requirements: str) -> Path:
    """The Python of a virtual environment, set up if it is new, moved or out of date."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "set-up-for.txt"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    wanted += FORWARDER.encode()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print(f"Setting up {name}. This happens once, and may take a minute.", file=sys.stderr)
        packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
        remove_path_file(packages)
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        quiet = ["--quiet", "--disable-pip-version-check", "--no-warn-script-location"]
        install = [str(python), "-P", "-m", "pip", "install", *quiet, *requirements]
        subprocess.run(install, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        if "--editable" in requirements:
            remove_path_file(packages)
            write_forwarders(packages)
        stamp.write_bytes(wanted)
    return python


def remove_path_file(packages: Path) -> None:
    """Remove the .pth file of an editable install, since it can't be relied on.

    On Windows, Python 3.11 misreads a path such as José in one, and may not start at all.
    On macOS, Python skips one that is flagged as hidden.
    """
    for path in packages.glob("*_zebradoodle.pth"):
        path.unlink()


def write_forwarders(packages: Path) -> None:
    """Let the environment import our packages from this checkout, so that edits show."""
    sources = sorted(map(str, ROOT.glob("packages/*/src")))
    for module in ROOT.glob("packages/*/src/*/__init__.py"):
        forwarder = packages / module.parent.name / "__init__.py"
        forwarder.parent.mkdir(exist_ok=True)
        forwarder.write_text(FORWARDER.format(sources=sources), "ascii")


def main(arguments: list[str]) -> int | str:
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Zebradoodle needs Python 3.11 or later."
    try:
        if arguments[:1] == ["test"]:
            python = environment(".venv-tox", "tox>=4.22")
            chosen = arguments[1:] or ["--parallel=all"]
            command = [str(python), "-m", "tox", "-c", str(ROOT / "tox.ini"), *chosen]
        else:
            python = environment(".venv-play", "--editable", str(ROOT))
            command = [str(python), "-P", "-c", COMMAND, *arguments]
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
