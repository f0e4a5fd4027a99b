"""Every string reaches the Kinyarwanda catalogue, and is translated there."""

import re
import subprocess
from pathlib import Path

import pytest

EXTRACT = Path(__file__).resolve().parents[2] / "build-aux/extract-strings"
SUFFIXES = {".c", ".h", ".ui", ".xml", ".in", ".desktop"}


def run(tree, *command, stdin=None):
    return subprocess.run(command, cwd=tree, input=stdin, capture_output=True, encoding="utf-8")


def extract(tree, *args):
    result = run(tree, EXTRACT, *args)
    assert result.returncode == 0, result.stderr
    return result.stdout


def listed_files(tree):
    lines = (tree / "po/POTFILES").read_text().splitlines()
    return sorted(line for line in lines if line and not line.startswith("#"))


def files_with_strings(tree):
    candidates = [
        path.relative_to(tree)
        for folder in ("src", "data")
        for path in (tree / folder).rglob("*")
        if path.suffix in SUFFIXES
    ]
    locations = re.findall(r"^#: (.*)", extract(tree, *candidates), re.MULTILINE)
    return sorted(set(" ".join(locations).split()))


def catalogue_faults(tree):
    template = extract(tree, "--files-from=po/POTFILES")
    results = [
        run(tree, "msgcmp", "po/rw.po", "-", stdin=template),
        run(tree, "msgfmt", "--check", "--output-file=/dev/null", "po/rw.po"),
    ]
    faults = [result.stderr for result in results if result.returncode != 0]
    # Neither tool minds an empty plural form after the first.
    catalogue = run(tree, "msgcat", "--no-wrap", "po/rw.po").stdout
    return faults + re.findall(r'^msgstr\[\d\] ""$(?!\n")', catalogue, re.MULTILINE)


def test_potfiles_lists_the_files_with_strings(root):
    assert listed_files(root) == files_with_strings(root)


def test_kinyarwanda_is_complete(root):
    faults = catalogue_faults(root)
    assert not faults, "\n".join([*faults, "Run build-aux/update-translations, then translate."])


def test_strings_are_found_in_every_kind_of_file(make_tree):
    with_strings = {
        "data/a.desktop.in": "[Desktop Entry]\nName=Game\n",
        "src/a.c": 'C_ ("verb", "Sow");',
        "src/b.ui": '<interface><property translatable="yes">Pit</property></interface>',
    }
    tree = make_tree({**with_strings, "src/c.c": 'puts ("Seed");'})
    assert files_with_strings(tree) == list(with_strings)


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
