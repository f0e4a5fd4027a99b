#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds the files that are made from catalogues, other than gettext's own.

make-languages.py table OUTPUT.c CATALOGUES...
    The languages' codes and names, for src/ui/igi-language.c.
make-languages.py locale FOLDER CATALOGUES...
    The catalogues under the names of GTK's and libadwaita's domains, and a locale named "stub",
    which the app selects where the system offers only C.
make-languages.py guest FOLDER CATALOGUES... SCRIPTS...
    The guest page's languages.js, and a CODE.json with the texts of the scripts and no others.
make-languages.py page OUTPUT.html CATALOGUES... PAGE SOURCE
    The guest page's HTML, with each text that SOURCE lists preceded by its translations.
make-languages.py help FOLDER CATALOGUE PAGES...
    The handbook's translated pages, as CODE-NAME.page.
"""

import gettext
import html
import io
import itertools
import json
import re
import struct
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

LC_MESSAGES_MAGIC = 0x20031115 ^ 5


@dataclass
class Language:
    code: str
    name: str
    regions: list[str]
    plural: str  # an expression in C


ENGLISH = Language("en", "English", [], "n != 1")


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read_language(catalogue: Path) -> Language:
    # This also refuses a plural rule that is anything but arithmetic on n.
    header = gettext.GNUTranslations(io.BytesIO(run("msgfmt", "-o", "-", catalogue))).info()
    if not header.get("x-language-name") or "plural-forms" not in header:
        sys.exit(f"{catalogue}: the header needs X-Language-Name and Plural-Forms")
    return Language(
        catalogue.stem,
        header["x-language-name"],
        re.findall(r"\w+", header.get("x-regions", "")),
        header["plural-forms"].split(";")[1].split("plural=")[1],
    )


def write_table(output: Path, catalogues: list[Path], _sources: list[Path]) -> None:
    languages = [*map(read_language, catalogues), ENGLISH]
    with output.open("w", encoding="utf-8") as file:
        for field in "code", "name":
            values = ", ".join(to_json(getattr(language, field)) for language in languages)
            print(f"const char *const igi_language_{field}s[] = {{ {values}, 0 }};", file=file)


def stub_messages() -> bytes:
    """glibc's compiled LC_MESSAGES: a magic number, a count, offsets, then the strings."""
    strings = [text + b"\0" for text in (b"^[yY]", b"^[nN]", b"", b"", b"UTF-8")]
    header = struct.Struct(f"={2 + len(strings)}I")
    offsets = itertools.accumulate(map(len, strings[:-1]), initial=header.size)
    return header.pack(LC_MESSAGES_MAGIC, len(strings), *offsets) + b"".join(strings)


def write_locale(folder: Path, catalogues: list[Path], _sources: list[Path]) -> None:
    def write(locale: str, name: str, data: bytes) -> None:
        (folder / locale / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
        (folder / locale / "LC_MESSAGES" / name).write_bytes(data)

    write("stub", "SYS_LC_MESSAGES", stub_messages())
    for catalogue, domain in itertools.product(catalogues, ("gtk40", "libadwaita")):
        write(catalogue.stem, f"{domain}.mo", run("msgfmt", "-o", "-", catalogue))
    # Ninja judges by the folder's own time whether it is up to date.
    folder.touch()


def read_messages(compiled: bytes) -> dict[str, list[str]]:
    """Python's gettext can look a message up in a .mo file, but cannot list them."""
    count, originals, translations = struct.unpack_from("=3I", compiled, 8)

    def forms(table: int, index: int) -> list[str]:
        length, start = struct.unpack_from("=2I", compiled, table + 8 * index)
        return compiled[start : start + length].decode().split("\0")

    messages = {forms(originals, i)[0]: forms(translations, i) for i in range(count)}
    del messages[""]
    return messages


def to_javascript(language: Language) -> str:
    tag = language.code.replace("_", "-")
    facts = {"code": language.code, "tag": tag, "name": language.name, "regions": language.regions}
    # Division is the one operator that differs from C's.
    plural = re.sub(r"n(?:\s*%\s*\d+)?\s*/\s*\d+", r"Math.trunc(\g<0>)", language.plural)
    return f"{to_json(facts)[:-1]},plural:(n)=>{plural}}}"


def translate(catalogue: Path, sources: list[Path]) -> dict[str, list[str]]:
    """The catalogue's translations of the texts in those sources."""
    template = run(Path(__file__).with_name("extract-strings"), *sources)
    merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", catalogue, "-", stdin=template)
    return read_messages(run("msgfmt", "-o", "-", "-", stdin=merged))


def write_guest(folder: Path, catalogues: list[Path], scripts: list[Path]) -> None:
    entries = ",".join(map(to_javascript, [*map(read_language, catalogues), ENGLISH]))
    (folder / "languages.js").write_text(f"export const languages = [{entries}];\n", "utf-8")

    for catalogue in catalogues:
        messages = translate(catalogue, scripts)
        (folder / f"{catalogue.stem}.json").write_text(to_json(messages), "utf-8")


def write_page(output: Path, catalogues: list[Path], sources: list[Path]) -> None:
    page = sources[0].read_text("utf-8")
    for catalogue in catalogues:
        tag = catalogue.stem.replace("_", "-")
        for english, (translation,) in translate(catalogue, sources[1:]).items():
            text, paragraph = html.escape(translation), f"<p>{english}</p>"
            if paragraph in page:
                page = page.replace(paragraph, f'<p lang="{tag}">{text}</p>{paragraph}')
            elif english in page:
                page = page.replace(english, f"{text} · {english}")
            else:
                sys.exit(f"{sources[0]} lacks the text “{english}”")
    output.write_text(page, "utf-8")


def write_help(folder: Path, catalogues: list[Path], pages: list[Path]) -> None:
    (catalogue,) = catalogues
    with tempfile.TemporaryDirectory() as work:
        # itstool takes the language's code from this file's name.
        compiled = Path(work, f"{catalogue.stem}.mo")
        run("msgfmt", "-o", compiled, catalogue)
        run("itstool", "--strict", "--merge", compiled, "--out", work, *pages)
        for page in pages:
            translated = Path(work, page.name).read_bytes()
            (folder / f"{catalogue.stem}-{page.name}").write_bytes(translated)


def main(command: str, output: str, *inputs: str) -> None:
    write = {
        "table": write_table,
        "locale": write_locale,
        "guest": write_guest,
        "page": write_page,
        "help": write_help,
    }
    catalogues = [Path(name) for name in inputs if name.endswith(".po")]
    sources = [Path(name) for name in inputs if not name.endswith(".po")]
    write[command](Path(output), catalogues, sources)


if __name__ == "__main__":
    main(*sys.argv[1:])
