# SPDX-License-Identifier: GPL-3.0-or-later
"""The spreadsheet in which a speaker corrects the most-seen texts."""

import csv
import io
import sys
from collections import Counter, defaultdict
from pathlib import Path

import polib

from texts import Screen, check, mnemonic, pattern, plain, restore, tidy

ROWS = 200
COLUMNS = ["English", "Kinyarwanda", "Correction", "Where it appears", "For example"]
CATALOGUES = ["po/rw.po", "po/lessons/rw.po"]


class Form:
    """A message of a catalogue, or one of its plural forms."""

    def __init__(self, entry: polib.POEntry, index: int) -> None:
        self.entry = entry
        self.index = index
        self.source: str = entry.msgid_plural if index else entry.msgid
        self.english = plain(self.source)
        self.kinyarwanda = plain(self.translation)

    @property
    def translation(self) -> str:
        return str(self.entry.msgstr_plural.get(self.index, self.entry.msgstr))

    def correct(self, correction: str, taken: set[str]) -> None:
        text = restore(correction, self.translation, taken)
        if self.entry.msgid_plural:
            self.entry.msgstr_plural[self.index] = text
        else:
            self.entry.msgstr = text


def list_forms(catalogues: list[polib.POFile]) -> list[Form]:
    """Less the few of several paragraphs, which a cell would run together."""
    return [
        Form(entry, index)
        for catalogue in catalogues
        for entry in catalogue
        if "\n" not in entry.msgid
        for index in entry.msgstr_plural or [0]
    ]


def as_text(cell: str) -> str:
    """A spreadsheet would take these beginnings for a formula."""
    return f" {cell}" if cell.startswith(tuple("=+-@")) else cell


def write(path: Path, forms: list[Form], screens: list[Screen]) -> None:
    """A text counts once for each screen that shows it. The rows are in the order of the visit."""
    patterns = [(form, wanted) for form in forms if (wanted := pattern(form.source))]
    places: defaultdict[str, Counter[str]] = defaultdict(Counter)
    first: dict[str, tuple[Form, str]] = {}
    for screen in screens:
        labels = sorted(map(tidy, screen.labels))
        # Forms with the same Kinyarwanda share a row.
        found = {
            form.kinyarwanda: (form, match[0])
            for label in labels
            for form, wanted in patterns
            if (match := wanted.search(label))
        }
        for text, sighting in found.items():
            first.setdefault(text, sighting)
            places[text][screen.place] += 1

    most_seen = set(sorted(first, key=lambda text: -places[text].total())[:ROWS])
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for text, (form, example) in first.items():
            if text in most_seen:
                where = "; ".join(place for place, _ in places[text].most_common(3))
                cells = form.english, text, "", where, example if "{" in text else ""
                writer.writerow(map(as_text, cells))
    print(f"{path} has the {len(most_seen)} most-seen of {len(first)} texts.")


def read_rows(path: Path) -> list[dict[str, str]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8. Save it as “CSV UTF-8”.") from None
    for separator in ",;\t":
        rows = [list(map(tidy, row)) for row in csv.reader(io.StringIO(text), delimiter=separator)]
        header = next(filter(any, rows), [])
        if set(COLUMNS[:3]) <= set(header):
            return [{} if row is header else dict(zip(header, row, strict=False)) for row in rows]
    raise ValueError(f"{path} needs the columns {', '.join(COLUMNS[:3])}.")


def find_forms(row: dict[str, str], forms: list[Form]) -> list[Form]:
    """Those that the row changes. Raises ValueError if it cannot be used."""
    english, present, correction = (row.get(column, "") for column in COLUMNS[:3])
    if not (english or correction):
        return []
    known = {form.kinyarwanda for form in forms if form.english == english}
    if correction in known or (present in known and not correction):
        return []
    if not known:
        raise ValueError(f"the app has no text “{english}”")
    if present not in known:
        raise ValueError(f"the app says “{min(known)}”; keep that, and write under Correction")
    check(correction, present)
    return [form for form in forms if form.kinyarwanda == present]


def read(path: Path, forms: list[Form]) -> None:
    """Corrects the forms. If any row cannot be used, raises ValueError and corrects none."""
    changes, faults = [], []
    for number, row in enumerate(read_rows(path), 1):
        try:
            changes += [(form, row["Correction"]) for form in find_forms(row, forms)]
        except ValueError as fault:
            faults.append(f"Row {number}: {fault}.")
    if faults:
        raise ValueError("\n".join([*faults, "Nothing was changed."]))

    for form, correction in changes:
        files = set(form.entry.occurrences)
        neighbours = (other for other in forms if files.intersection(other.entry.occurrences))
        form.correct(correction, {mnemonic(other.translation) for other in neighbours})
    print(f"Texts corrected: {len(changes)}")


def main() -> None:
    root, command, path = Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])
    catalogues = [polib.pofile(str(root / name)) for name in CATALOGUES]
    if command == "read":
        read(path, list_forms(catalogues))
        for catalogue in catalogues:
            catalogue.save()
    elif path.exists():
        raise ValueError(f"{path} exists, and may hold corrections. Choose another name.")
    else:
        from visit import visit  # Only writing needs the window's tools.

        write(path, list_forms(catalogues), visit())


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(str(error))
