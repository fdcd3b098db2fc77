"""Run every test, in two processes that share one build of the site.

The first has the browser tests and the checker's. The second has all the others, and the browser
tests in MOVED.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import hosting

PYTEST = [sys.executable, "-m", "pytest", "--durations=10"]
BROWSER = hosting.ROOT / "tests/browser"
CHECKER = hosting.ROOT / "tests/checker"
# These even out the two. Choose files that are long, and that race no deadline of the site's.
MOVED = [BROWSER / f"test_{name}.py" for name in ("pages", "variants")]


def without(paths):
    return [f"--ignore={path}" for path in paths]


def run_both(site):
    """Return whether both passed. The second process's report is held back until the end."""
    options = {"cwd": hosting.ROOT, "env": os.environ | {"HANOI_SITE": str(site)}}
    browser = [*PYTEST, BROWSER, CHECKER, *without(MOVED)]
    taken = {CHECKER, *BROWSER.iterdir()} - {*MOVED, BROWSER / "conftest.py"}
    rest = [*PYTEST, *without(taken)]
    with tempfile.TemporaryFile("w+") as report:
        with subprocess.Popen(rest, stdout=report, stderr=report, **options) as second:
            first = subprocess.run(browser, **options)
        report.seek(0)
        print(report.read())
    for name, process in [("first", first), ("second", second)]:
        print(f"The {name} process {'FAILED' if process.returncode else 'passed'}.")
    return first.returncode == second.returncode == 0


def main():
    if ready := os.environ.get("HANOI_SITE"):
        return run_both(Path(ready).absolute())
    with tempfile.TemporaryDirectory() as site:
        built = hosting.build(site)
        if built.returncode:
            sys.exit(built.stderr)
        return run_both(site)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
