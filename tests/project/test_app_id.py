# SPDX-License-Identifier: GPL-3.0-or-later
"""The publisher can change the app ID in one place."""

import os
import re
from pathlib import Path

import pytest

NOT_OURS = ("_cache", "__", ".git", "node_modules")


def project_files(root):
    for folder, subfolders, names in os.walk(root):
        if "meson-private" in subfolders or Path(folder).name.endswith(NOT_OURS):
            subfolders.clear()
        else:
            yield from (Path(folder, name).relative_to(root) for name in names)


def repeats(root):
    app_id = re.search(r"^app_id = '(.+)'", (root / "meson.build").read_text(), re.MULTILINE)[1]
    # Resource and schema paths spell it with slashes.
    pattern = re.compile(app_id.replace(".", "[./]").encode())
    return [
        str(path)
        for path in project_files(root)
        if path != Path("meson.build") and path.parts[0] != "docs" and path.suffix != ".md"
        if pattern.search(bytes(path)) or pattern.search((root / path).read_bytes())
    ]


def test_app_id_is_written_once(root):
    assert repeats(root) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("src/a.c", '"org.example.Game"'),
        ("src/meson.build", "'/org/example/Game/icons'"),
        ("data/org.example.Game.svg", ""),
    ],
)
def test_repeat_is_found(make_tree, name, text):
    files = {"meson.build": "app_id = 'org.example.Game'", "docs/a.txt": "org.example.Game"}
    assert repeats(make_tree({**files, name: text})) == [name]
