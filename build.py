"""Builds, serves and tests Speed from a checkout. With no command, builds the site into dist/."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("build.py: Speed needs Python 3.11 or later.")
    sys.path.insert(0, str(ROOT / "py"))
    from speed_tools.checkout import main

    sys.exit(main(sys.argv[1:]))
