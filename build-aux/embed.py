#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes a file as the C constants NAME and NAME_size, for a library that has no GResource.

Usage: embed.py NAME INPUT OUTPUT
"""

import sys
from pathlib import Path

BYTES_PER_LINE = 1024


def main() -> None:
    name, source, target = sys.argv[1:]
    data = Path(source).read_bytes()
    escapes = [f"\\{byte:o}" for byte in range(256)]

    # A string compiles many times faster than a list of numbers.
    lines = (
        '"' + "".join(escapes[byte] for byte in data[start : start + BYTES_PER_LINE]) + '"\n'
        for start in range(0, len(data), BYTES_PER_LINE)
    )
    Path(target).write_text(
        "#include <stddef.h>\n#include <stdint.h>\n"
        f"const size_t {name}_size = {len(data)};\n"
        f'const uint8_t {name}[] = ""\n{"".join(lines)};\n',
        encoding="ascii",
    )


if __name__ == "__main__":
    main()
