# SPDX-License-Identifier: GPL-3.0-or-later
"""A language is its catalogues and a line in LINGUAS: a copy of the project is built with one."""

import json
import os
import re
import shlex
import shutil
import subprocess

import pytest

from driver import BUILD_DIR, ROOT
from play import choose_in_menu

# ISO 639 and ISO 3166 leave these codes for private use.
CODE = "qaa"
HEADER = rf"""msgid ""
msgstr ""
"Language: {CODE}\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : n / 10 == 1 ? 2 : 1);\n"
"X-Language-Name: Psëudo\n"
"X-Regions: QM\n"
"""

# Stands in for the compiler. It takes an object from the real build if its source is the same:
# a file of the project, or a generated one with the same text.
REUSE_OBJECTS = """#!/bin/sh
for source; do
  [ "$previous" != -o ] || object=$source
  previous=$source
done
case $source in
  ../*.c) cp "$REAL/$object" "$object" && exit ;;
  *.c) cmp -s "$source" "$REAL/$source" && cp "$REAL/$object" "$object" && exit ;;
esac
exec "$@"
"""


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def write_pseudo_catalogue(model, path):
    """Each text becomes "Zz " and the English. Plural forms start with Zz0, Zz1 and Zz2."""
    entries = [HEADER]
    for entry in run("msgcat", "--no-wrap", model).replace('"\n"', "").split("\n\n")[1:]:
        lines = re.findall(r"^msg(?:ctxt|id).*", entry, re.MULTILINE)
        english = lines[-1].partition('"')[2]
        if lines[-1].startswith("msgid_plural"):
            lines += [f'msgstr[{form}] "Zz{form} {english}' for form in range(3)]
        else:
            lines.append(f'msgstr "Zz {english}')
        entries.append("\n".join(lines) + "\n")
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(entries), encoding="utf-8")


def add_pseudo_language(tree):
    model = min(tree.glob("po/*.po")).stem
    for pattern in "po/{0}.po", "po/lessons/{0}.po", "help/{0}/{0}.po":
        write_pseudo_catalogue(tree / pattern.format(model), tree / pattern.format(CODE))
    with (tree / "po/LINGUAS").open("a") as linguas:
        print(CODE, file=linguas)


def build(tree):
    """With the real build's options, so that its objects fit."""
    options, compilers = (
        json.loads((BUILD_DIR / f"meson-info/intro-{name}.json").read_text())
        for name in ("buildoptions", "compilers")
    )
    values = {option["name"]: option["value"] for option in options}
    names = "prefix", "pkg_config_path", "c_link_args", "b_sanitize", "b_coverage", "b_lundef"
    compiler = tree / "reuse-objects"
    compiler.write_text(REUSE_OBJECTS)
    compiler.chmod(0o755)
    env = os.environ | {
        "CC": shlex.join([str(compiler), *compilers["host"]["c"]["exelist"]]),
        "REAL": str(BUILD_DIR),
    }
    run("meson", "setup", "_build", *(f"-D{n}={values[n]}" for n in names), cwd=tree, env=env)
    run("ninja", "-C", "_build", "app", "server", cwd=tree, env=env)

    # A difference here would make the reused objects wrong.
    assert (tree / "_build/src/config.h").read_text() == (BUILD_DIR / "src/config.h").read_text()
    return tree / "_build"


def check_app(launch, build_dir):
    program = build_dir / "src/ui/igisoro"
    env = {
        "GSETTINGS_SCHEMA_DIR": str(build_dir / "data"),
        "IGISORO_DATADIR": str(build_dir / "data"),
        "IGISORO_LOCALEDIR": str(build_dir / "po"),
    }
    app = launch("--lesson", "1", program=program, env=env)
    choose_in_menu(app, "Psëudo")
    app.find(re.compile("^Zz Exercise 1 of"))
    app.find(re.compile("Zz To win, eat"))
    # One of libadwaita's own labels.
    app.find("Zz Back")
    app.key("F1")
    app.find("Zz How to Play")

    app.restart()
    app.find("Zz Play the Computer")

    assert re.search(rf"--language=en\|\S+\|{CODE}\s", run(program, "--help", env=app.env))
    refusal = subprocess.run([program, "--language", "?"], env=app.env, capture_output=True)
    assert f", {CODE}." in refusal.stderr.decode()


def test_pseudo_language(launch, tmp_path):
    tree = tmp_path / "project"
    tree.mkdir()
    shutil.copy(ROOT / "meson.build", tree)
    for folder in "build-aux", "data", "help", "po", "src", "tests", "tools":
        shutil.copytree(ROOT / folder, tree / folder, symlinks=True)
    add_pseudo_language(tree)
    build_dir = build(tree)

    check_app(launch, build_dir)

    env = os.environ | {"IGISORO_BUILD_DIR": str(build_dir), "IGISORO_TESTS": "new-language.js"}
    report = run(ROOT / "tests/guest/run-tests", env=env)
    if skip := re.match(r"1\.\.0 # SKIP (.*)", report):
        pytest.skip(f"The guest page was not tried: {skip[1]}")
    assert "# pass 1\n" in report
