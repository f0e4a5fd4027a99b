# SPDX-License-Identifier: GPL-3.0-or-later
"""Every string is translated in every language, and no source names a language."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = re.sub("#.*", "", (ROOT / "po/LINGUAS").read_text()).split()
EXTRACT = ROOT / "build-aux/extract-strings"
SUFFIXES = {".c", ".h", ".ui", ".xml", ".in", ".desktop", ".js"}
FOLDERS = ["po", "po/lessons"]


def run(tree, *command, stdin=None):
    return subprocess.run(command, cwd=tree, input=stdin, capture_output=True, encoding="utf-8")


def extract(tree, *args):
    result = run(tree, EXTRACT, *args)
    assert result.returncode == 0, result.stderr
    return result.stdout


def listed_files(tree, folder):
    lines = (tree / folder / "POTFILES").read_text().splitlines()
    return sorted(line for line in lines if line and not line.startswith("#"))


def files_with_strings(tree):
    candidates = [
        path.relative_to(tree)
        for folder in ("src", "data")
        for path in (tree / folder).rglob("*")
        if path.suffix in SUFFIXES
    ]
    # Asking gettext for "", the header, gives a file nothing to translate.
    _header, _, entries = extract(tree, *candidates).partition("\n\n")
    locations = re.findall(r"^#: (.*)", entries, re.MULTILINE)
    return sorted(set(" ".join(locations).split()))


def catalogue_faults(tree, folder="po", language="rw"):
    template = extract(tree, f"--files-from={folder}/POTFILES")
    results = [
        run(tree, "msgcmp", f"{folder}/{language}.po", "-", stdin=template),
        run(tree, "msgfmt", "--check", "--output-file=/dev/null", f"{folder}/{language}.po"),
    ]
    faults = [result.stderr for result in results if result.returncode != 0]
    # Neither tool minds an empty plural form after the first.
    catalogue = run(tree, "msgcat", "--no-wrap", f"{folder}/{language}.po").stdout
    return faults + re.findall(r'^msgstr\[\d\] ""$(?!\n")', catalogue, re.MULTILINE)


def files_naming(tree, code):
    """A code counts in quotes, tags, paths and names. Alone it could be an ordinary word."""
    spelled = re.compile(
        rf"""["'“>/_|^]{code}(?![A-Za-z])|\b{code}(?:[/|]|\.[a-z]|[_-][A-Z]{{2}})"""
    )
    files = [tree / "meson.build"]
    for folder in "build-aux", "data", "help", "po", "src":
        files += (tree / folder).rglob("*")
    return sorted(
        str(path.relative_to(tree))
        for path in files
        if path.is_file() and path.suffix not in {".bin", ".po", ".png", ".pyc"}
        if spelled.search(path.name + "\n" + path.read_text("utf-8", errors="replace"))
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_source_names_a_language(root, language):
    # The metainfo labels its screenshots, and a new language needs none of its own.
    assert set(files_naming(root, language)) <= {"data/desktop/app.metainfo.xml.in"}


def test_named_language_is_found(make_tree):
    naming = {
        "data/a.js": r"/^rw\b/",
        "data/rw.d.ts": "",
        "help/meson.build": "input: 'rw/rw.po'",
        "src/a.c": '"en|rw"',
        "src/a.ui": "<attribute>rw</attribute>",
        "src/b.c": "locale = rw_RW",
    }
    harmless = {"po/LINGUAS": "rw", "po/rw.po": '"rw"', "src/c.c": 'g_rwlock; "forward"'}
    assert files_naming(make_tree(naming | harmless), "rw") == list(naming)


def test_potfiles_lists_the_files_with_strings(root):
    files = files_with_strings(root)
    lessons = [name for name in files if name.startswith("data/lessons/")]
    assert listed_files(root, "po") == [name for name in files if name not in lessons]
    assert listed_files(root, "po/lessons") == lessons


def test_every_chapter_is_compiled_in(root):
    folder = root / "data/lessons"
    compiled = re.findall(r"<file>(.*)</file>", (folder / "lessons.gresource.xml").read_text())
    assert compiled == sorted(path.name for path in folder.glob("??-*.xml"))


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogue_is_complete(root, folder, language):
    faults = catalogue_faults(root, folder, language)
    assert not faults, "\n".join([*faults, "Run build-aux/update-translations, then translate."])


def test_strings_are_found_in_every_kind_of_file(make_tree):
    with_strings = {
        "data/a.desktop.in": "[Desktop Entry]\nName=Game\n",
        "data/guest/a.js": '_("Join");',
        "data/lessons/01-a.xml": "<chapter><title>Sowing</title></chapter>",
        "src/a.c": 'C_ ("verb", "Sow");',
        "src/b.ui": '<interface><property translatable="yes">Pit</property></interface>',
    }
    tree = make_tree({**with_strings, "src/c.c": 'puts ("Seed");'})
    assert files_with_strings(tree) == list(with_strings)


@pytest.mark.parametrize("element", ["title", "intro", "task", "hint", "praise"])
def test_untranslated_lesson_text_is_found(make_tree, element):
    lesson = f"<chapter><lesson><{element}>Seed</{element}></lesson></chapter>"
    files = {"01-a.xml": lesson, "po/lessons/POTFILES": "01-a.xml", "po/lessons/rw.po": CATALOGUE}
    assert not catalogue_faults(make_tree(files), "po/lessons")
    tree = make_tree({"01-a.xml": lesson.replace("Seed", "Lap")})
    assert catalogue_faults(tree, "po/lessons")


SOURCE = '_ ("Seed"); ngettext ("%d pit", "%d pits", n);'
CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Seed"
msgstr "Inka"

#, c-format
msgid "%d pit"
msgid_plural "%d pits"
msgstr[0] "icuba %d"
msgstr[1] "amacuba %d"
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param('"Seed"', '"Lap"', id="missing"),
        pytest.param('"Inka"', '""', id="empty"),
        pytest.param('"amacuba %d"', '""', id="empty-plural"),
        pytest.param("#, c-format", "#, fuzzy, c-format", id="fuzzy"),
        pytest.param("amacuba %d", "amacuba %s", id="wrong-format"),
    ],
)
def test_faulty_catalogue_is_found(make_tree, old, new):
    tree = make_tree({"src/a.c": SOURCE, "po/POTFILES": "src/a.c\n", "po/rw.po": CATALOGUE})
    assert not catalogue_faults(tree)
    assert catalogue_faults(make_tree({"po/rw.po": CATALOGUE.replace(old, new)}))
