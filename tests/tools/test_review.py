# SPDX-License-Identifier: GPL-3.0-or-later
"""The spreadsheet of tools/review-translation."""

import csv
import io
from pathlib import Path

import polib
import pytest

import sheet
from texts import Screen, mnemonic, restore

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = """
#: a.ui
msgid "_Play…"
msgstr "_Kina…"

#: a.ui
msgid "_Undo"
msgstr "_Buza"

msgid "Play"
msgstr "Kina"

msgid "%s ate %d seed."
msgid_plural "%s ate %d seeds."
msgstr[0] "%s yariye inka %d."
msgstr[1] "%s yariye inka %d."

msgid "+ more"
msgstr "+ andi"

msgid "Unseen"
msgstr "Ntibiboneka"
"""
SCREENS = [
    Screen("Home page", {"Play", "+ more"}),
    Screen("A game", {"Well done! Keza ate 7 seeds.", "Play…"}),
    Screen("A game", {"Ganza ate 2 seeds.", "Play…"}),
]


@pytest.fixture
def forms():
    return sheet.list_forms([polib.pofile(CATALOGUE)])


@pytest.fixture
def path(tmp_path, forms):
    sheet.write(tmp_path / "review.csv", forms, SCREENS)
    return tmp_path / "review.csv"


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def fill_in(path, corrections, encoding="utf-8-sig", **dialect):
    rows = [[*row[:2], corrections.get(row[0], row[2]), *row[3:]] for row in rows_of(path)]
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)


def translations(forms):
    return [form.translation for form in forms]


def test_rows_say_where_a_text_appears(path):
    assert rows_of(path)[1:] == [
        [" + more", " + andi", "", "Home page", ""],
        ["Play", "Kina", "", "A game; Home page", ""],
        ["{1} ate {2} seeds.", "{1} yariye inka {2}.", "", "A game", "Keza ate 7 seeds."],
    ]


def test_only_the_most_seen_are_kept(tmp_path, forms, monkeypatch):
    monkeypatch.setattr(sheet, "ROWS", 2)
    sheet.write(tmp_path / "review.csv", forms, SCREENS)
    assert [row[0] for row in rows_of(tmp_path / "review.csv")[1:]] == [
        "Play",
        "{1} ate {2} seeds.",
    ]


@pytest.mark.parametrize(
    "dialect",
    [
        {},
        {"encoding": "utf-8", "delimiter": ";", "lineterminator": "\n"},
        {"delimiter": "\t", "quoting": csv.QUOTE_ALL},
    ],
)
def test_corrections_come_back(path, forms, dialect):
    fill_in(path, {"Play": " Buguza ", "{1} ate {2} seeds.": "Inka {2}  z’{1}."}, **dialect)
    sheet.read(path, forms)
    eaten = "Inka %2$d z'%1$s."
    assert translations(forms)[:5] == ["B_uguza…", "_Buza", "Buguza", eaten, eaten]

    again = sheet.list_forms([[form.entry for form in forms[:4]] + [forms[5].entry]])
    sheet.read(path, again)
    assert translations(again) == translations(forms)[:6]


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        ("{1} yariye.", "must have {1} and {2} exactly once"),
        ("{1} yariye {2} %s.", "cannot have a “%”"),
        ("<b>{1}</b> {2}", "cannot have a “<”"),
    ],
)
def test_a_bad_row_is_named_and_nothing_changes(path, forms, correction, cause):
    before = translations(forms)
    fill_in(path, {"Play": "Buguza", "{1} ate {2} seeds.": correction})
    with pytest.raises(ValueError, match=r"^Row 4: ") as error:
        sheet.read(path, forms)
    assert cause in str(error.value)
    assert translations(forms) == before


def test_a_correction_in_the_wrong_column_is_not_lost(path, forms):
    path.write_bytes(path.read_bytes().replace(b"Kina", b"Buguza"))
    with pytest.raises(ValueError, match="Row 3: the app says “Kina”"):
        sheet.read(path, forms)


def test_another_encoding_is_named(path, forms):
    fill_in(path, {"Play": "“Buguza”"}, encoding="cp1252")
    with pytest.raises(ValueError, match="CSV UTF-8"):
        sheet.read(path, forms)


def test_every_real_text_survives_the_trip():
    for form in sheet.list_forms([polib.pofile(str(ROOT / name)) for name in sheet.CATALOGUES]):
        restored = restore(form.kinyarwanda, form.translation, set())
        assert mnemonic(restored) == mnemonic(form.translation)
        assert restored.replace("_", "") == form.translation.replace("_", "")
