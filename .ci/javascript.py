"""Lint and test the JavaScript, fetching the tools. Without npm this is a skip, except in CI."""

import os
import shutil
import subprocess
import sys

if npm := shutil.which("npm"):
    install = [npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
    commands = [install, [npm, "run", "lint"], [npm, "test"]]
    sys.exit(any(map(subprocess.call, commands)))
print("The JavaScript was not checked: npm is not on PATH")
sys.exit(1 if os.environ.get("CI") else 0)
