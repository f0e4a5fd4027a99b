#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Copies the guest page's scripts and styles without their comments and indentation.

Usage: strip-guest.py FOLDER FILES...

Every line keeps its number, so that a browser's error points into the source.
"""

import re
import sys
from pathlib import Path

# Only where it cannot be inside a string: at a line's start, or as a type after a bracket or comma.
COMMENT = re.compile(r"^ *//[^\n]*|^ */\*.*?\*/ ?|(?<=[( ])/\*\* @type [^\n]*?\*/ ", re.M | re.S)


def strip(path: Path) -> str:
    text = COMMENT.sub(lambda found: "\n" * found[0].count("\n"), path.read_text("utf-8"))
    lines = [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if line.count("`") % 2:
            sys.exit(f"{path}:{number}: a template must end on its line, or stripping changes it")
    return "\n".join(lines)


if __name__ == "__main__":
    for source in map(Path, sys.argv[2:]):
        Path(sys.argv[1], source.name).write_text(strip(source), "utf-8")
