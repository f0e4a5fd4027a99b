#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes the guest page's catalogue: make-guest-catalogue.py OUTPUT.js CATALOGUE.po SCRIPTS...

It is a module that maps each English text of the scripts, and no other, to its translated forms.
"""

import json
import struct
import subprocess
import sys
from pathlib import Path


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def read_messages(compiled: bytes) -> dict[str, list[str]]:
    """Python's gettext can look a message up in a .mo file, but cannot list them."""
    count, originals, translations = struct.unpack_from("=3I", compiled, 8)

    def forms(table: int, index: int) -> list[str]:
        length, start = struct.unpack_from("=2I", compiled, table + 8 * index)
        return compiled[start : start + length].decode().split("\0")

    messages = {forms(originals, i)[0]: forms(translations, i) for i in range(count)}
    del messages[""]
    return messages


def main(output: str, catalogue: str, *scripts: str) -> None:
    template = run(Path(__file__).with_name("extract-strings"), *scripts)
    merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", catalogue, "-", stdin=template)
    messages = read_messages(run("msgfmt", "--output-file=-", "-", stdin=merged))
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    Path(output).write_text(f"export default {text};\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
