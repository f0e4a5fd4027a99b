# SPDX-License-Identifier: GPL-3.0-or-later
"""The files that describe the app to a desktop and a software centre, as they are installed."""

import configparser
import gettext
import os
import shutil
import struct
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ["IGISORO_BUILD_DIR"])
APP_ID = os.environ["IGISORO_APP_ID"]
DESKTOP = BUILD_DIR / f"data/desktop/{APP_ID}.desktop"
METAINFO = BUILD_DIR / f"data/desktop/{APP_ID}.metainfo.xml"
MIME = BUILD_DIR / f"data/desktop/{APP_ID}.xml"
SCHEMA = BUILD_DIR / f"data/{APP_ID}.gschema.xml"
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def run(*command, env=None):
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def texts(parent, path, language=None):
    return [node.text for node in parent.iterfind(path) if node.get(LANG) == language]


@pytest.fixture
def entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP, encoding="utf-8")
    return parser["Desktop Entry"]


@pytest.fixture
def metainfo():
    return ElementTree.parse(METAINFO).getroot()


def test_desktop_file_is_valid():
    # Warnings and hints leave the status at 0.
    assert run("desktop-file-validate", DESKTOP) == ""


def test_metainfo_is_valid():
    run("appstreamcli", "validate", "--no-net", "--explain", METAINFO)


def test_schema_is_valid():
    assert run("glib-compile-schemas", "--strict", "--dry-run", SCHEMA.parent) == ""


def test_files_agree(entry, metainfo):
    mime_type = ElementTree.parse(MIME).find("{*}mime-type").get("type")
    assert entry["MimeType"] == f"{mime_type};"
    assert metainfo.findtext("provides/mediatype") == mime_type
    assert metainfo.findtext("provides/binary") == entry["Exec"].split()[0]
    assert metainfo.findtext("launchable") == DESKTOP.name
    assert metainfo.findtext("id") == entry["Icon"] == APP_ID


@pytest.mark.parametrize(
    "path",
    [
        "developer[@id]/name",
        "metadata_license",
        "project_license",
        "url[@type='homepage']",
        "releases/release[@version][@date]",
        "content_rating[@type='oars-1.1']",
        "branding/color[@scheme_preference='light']",
        "branding/color[@scheme_preference='dark']",
        "screenshots/screenshot[@type='default']",
    ],
)
def test_metainfo_has_what_flathub_requires(metainfo, path):
    assert metainfo.find(path) is not None


@pytest.mark.parametrize("language", [None, *LANGUAGES])
def test_summary_fits_flathub(metainfo, language):
    (summary,) = texts(metainfo, "summary", language)
    assert 10 <= len(summary) <= 35
    assert not summary.endswith(".")


def test_screenshots_fit_flathub(metainfo):
    screenshots = metainfo.findall("screenshots/screenshot")
    assert 3 <= len(screenshots) <= 6
    named = set()
    for screenshot in screenshots:
        assert len(texts(screenshot, "caption")) == 1
        # AppStream wants the English one to have no xml:lang.
        for language in None, "rw":
            (address,) = texts(screenshot, "image", language)
            path = ROOT / "data/screenshots" / address.partition("/data/screenshots/")[2]
            named.add(path)
            signature, width, height = struct.unpack_from(">4s12xII", path.read_bytes())
            assert signature == b"\x89PNG"
            assert width <= 1000, path
            assert height <= 700, path
    assert named == set((ROOT / "data/screenshots").rglob("*.png"))


@pytest.mark.parametrize(
    ("name", "recognised"), [("game.igisoro", True), ("GAME.IGISORO", True), ("game.txt", False)]
)
def test_saved_game_is_recognised(tmp_path, entry, name, recognised):
    (tmp_path / "mime/packages").mkdir(parents=True)
    shutil.copy(MIME, tmp_path / "mime/packages")
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "XDG_DATA_DIRS": str(tmp_path)}
    assert run("update-mime-database", tmp_path / "mime", env=env) == ""

    game = shutil.copy(ROOT / "tests/game/samples/format-1.igisoro", tmp_path / name)
    info = run("gio", "info", "--attributes=standard::content-type", game, env=env)
    assert (entry["MimeType"].rstrip(";") in info.split()) == recognised


@pytest.mark.parametrize("language", LANGUAGES)
class TestTranslated:
    def test_desktop_file(self, entry, language):
        for key in "Comment", "Keywords":
            assert entry[f"{key}[{language}]"] != entry[key]
        assert entry[f"Keywords[{language}]"].endswith(";")

    @pytest.mark.parametrize(
        "path", ["summary", "developer/name", "description/p", ".//li", ".//caption"]
    )
    def test_metainfo(self, metainfo, language, path):
        english, translated = texts(metainfo, path), texts(metainfo, path, language)
        assert len(translated) == len(english) > 0
        assert not set(english) & set(translated)

    def test_mime_type(self, language):
        mime = ElementTree.parse(MIME)
        (comment,) = texts(mime, ".//{*}comment", language)
        assert [comment] != texts(mime, ".//{*}comment")

    def test_schema(self, language):
        schema = ElementTree.parse(SCHEMA).getroot()
        catalogue = gettext.translation(schema.get("gettext-domain"), BUILD_DIR / "po", [language])
        summaries = texts(schema, ".//summary")
        assert len(summaries) == len(schema.findall(".//key"))
        for text in summaries + texts(schema, ".//description"):
            assert catalogue.gettext(text) != text
