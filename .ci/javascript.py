"""Fetch the JavaScript tools and lint with them. Without npm this is a skip, except in CI."""

import os
import shutil
import subprocess
import sys

if npm := shutil.which("npm"):
    install = [npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
    sys.exit(subprocess.call(install) or subprocess.call([npm, "run", "lint"]))
print("The JavaScript was not linted: npm is not on PATH")
sys.exit(1 if os.environ.get("CI") else 0)
