# SPDX-License-Identifier: GPL-3.0-or-later
"""The handbook is valid Mallard, wholly translated, and its figures are up to date."""

import configparser
import re
import subprocess
from pathlib import Path

import pytest

HELP = Path(__file__).resolve().parents[2] / "help"
PAGES = sorted(HELP.glob("C/*.page"))
CATALOGUES = sorted(HELP.glob("*/*.po"))
SCHEMA = Path("/usr/share/xml/mallard/1.0/mallard-1.0.rng")


def run(*command, stdin=None):
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def check(*command):
    result = run(*command)
    assert result.returncode == 0, result.stderr
    return result.stdout


def compare(catalogue):
    return run("msgcmp", catalogue, "-", stdin=check(HELP / "extract-strings", *PAGES))


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_every_message_is_translated(catalogue):
    result = compare(catalogue)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("entry", ['#, fuzzy\nmsgid "Winning"', 'msgid "Something else"'])
def test_fuzzy_or_missing_message_is_found(tmp_path, entry):
    text = CATALOGUES[0].read_text(encoding="utf-8").replace('msgid "Winning"', entry)
    (tmp_path / "faulty.po").write_text(text, encoding="utf-8")
    assert compare(tmp_path / "faulty.po").returncode != 0


@pytest.mark.skipif(not SCHEMA.exists(), reason="mallard-rng is not installed")
@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_pages_are_valid(tmp_path, catalogue):
    check("msgfmt", "--check", "-o", tmp_path / f"{catalogue.stem}.mo", catalogue)
    check("itstool", "--strict", "-m", tmp_path / f"{catalogue.stem}.mo", "-o", tmp_path, *PAGES)
    translated = [tmp_path / page.name for page in PAGES]
    for page in translated:
        # Some builds of itstool write xml:lang without its prefix.
        page.write_bytes(page.read_bytes().replace(b' lang="', b' xml:lang="'))
    check("xmllint", "--noout", "--relaxng", SCHEMA, *PAGES, *translated)


def test_every_file_is_installed():
    listed = re.findall(r"'(\S+\.(?:page|png))'", (HELP / "meson.build").read_text())
    present = [str(path.relative_to(HELP / "C")) for path in HELP.glob("C/**/*.*")]
    assert sorted(listed) == sorted(present)


def test_figures_were_drawn_from_their_descriptions():
    figures = configparser.ConfigParser()
    figures.read(HELP / "figures.ini")
    assert figures.sections()
    for name in figures.sections():
        subject = ";".join(figures[name].get(key, "") for key in ("position", "move", "show"))
        image = (HELP / f"C/figures/{name}.png").read_bytes()
        assert subject.encode() in image, f"{name}: run tools/draw-figures"
