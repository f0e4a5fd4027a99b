#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds what depends on the list of languages, from their catalogues.

make-languages.py table OUTPUT.c CATALOGUES...    the codes and names, for the app
"""

import gettext
import io
import json
import subprocess
import sys
from pathlib import Path


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


class Catalogue:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.code = path.stem
        self.compiled = run("msgfmt", "--output-file=-", path)
        self.header = gettext.GNUTranslations(io.BytesIO(self.compiled)).info()
        if "x-language-name" not in self.header:
            sys.exit(f"{path}: the header needs X-Language-Name, the language's name for itself")


def get_names(catalogues: list[Catalogue]) -> dict[str, str]:
    """By code, in the order in which they are offered."""
    return {each.code: each.header["x-language-name"] for each in catalogues} | {"en": "English"}


def write_table(output: Path, catalogues: list[Catalogue]) -> None:
    names = get_names(catalogues)
    text = ""
    for array, values in ("codes", list(names)), ("names", list(names.values())):
        strings = json.dumps(values, ensure_ascii=False)[1:-1]
        text += f"const char *const igi_language_{array}[] = {{ {strings}, 0 }};\n"
    output.write_text(text, encoding="utf-8")


def main(command: str, output: str, *inputs: str) -> None:
    catalogues = [Catalogue(Path(name)) for name in inputs if name.endswith(".po")]
    {"table": write_table}[command](Path(output), catalogues)


if __name__ == "__main__":
    main(*sys.argv[1:])
