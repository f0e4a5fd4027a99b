#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds the app's private locale folder: make-locale.py MSGFMT CATALOGUE.po FOLDER

It holds the catalogue under the names of GTK's and libadwaita's domains, and a locale
named "stub", which src/ui/igi-language.c selects where the system offers only C.
"""

import itertools
import struct
import subprocess
import sys
from pathlib import Path

LC_MESSAGES_MAGIC = 0x20031115 ^ 5


def stub_messages() -> bytes:
    """glibc's compiled LC_MESSAGES: a magic number, a count, offsets, then the strings."""
    strings = [text + b"\0" for text in (b"^[yY]", b"^[nN]", b"", b"", b"UTF-8")]
    header = struct.Struct(f"={2 + len(strings)}I")
    offsets = itertools.accumulate(map(len, strings[:-1]), initial=header.size)
    return header.pack(LC_MESSAGES_MAGIC, len(strings), *offsets) + b"".join(strings)


def main(msgfmt: str, catalogue: Path, folder: Path) -> None:
    stub = folder / "stub" / "LC_MESSAGES"
    messages = folder / catalogue.stem / "LC_MESSAGES"
    for directory in stub, messages:
        directory.mkdir(parents=True, exist_ok=True)
    (stub / "SYS_LC_MESSAGES").write_bytes(stub_messages())
    for domain in "gtk40", "libadwaita":
        subprocess.run([msgfmt, "-o", messages / f"{domain}.mo", catalogue], check=True)
    # Ninja judges by the folder's own time whether it is up to date.
    folder.touch()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
