# SPDX-License-Identifier: GPL-3.0-or-later
"""Includes point only down the layers of src/."""

import re

import pytest

# A layer may also include whatever these may, and the C library.
LAYERS = {
    "rules": [],
    "search": ["rules"],
    "game": ["search", "GIO"],
    "coach": ["game"],
    "learn": ["coach"],
    "store": ["learn"],
    "protocol": ["game", "json-glib"],
    "client": ["protocol", "libsoup"],
    "server": ["protocol", "libsoup", "SQLite"],
    "app": ["store", "client", "server"],
    "ui": ["app", "GTK"],
    "cli": ["game", "server"],
}
LIBRARIES = {
    "GIO": r"glib|gio|gobject|gmodule",
    "GTK": r"gtk|gdk|gsk|adwaita|graphene|pango|cairo",
    "libsoup": r"libsoup",
    "json-glib": r"json-glib",
    "SQLite": r"sqlite",
}
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)', re.MULTILINE)


def reach(layer):
    return {layer}.union(*(reach(below) for below in LAYERS.get(layer, [])))


def page_of(parts):
    return parts[2] if tuple(parts[:2]) == ("ui", "pages") else None


def is_allowed(src, source, bracket, header):
    own, parts = source.relative_to(src).parts, header.split("/")
    if ".." in parts:
        return False
    if parts[0] in LAYERS:
        is_window = own[0] == "ui" and len(own) == 2
        return parts[0] in reach(own[0]) and (is_window or page_of(parts) in {None, page_of(own)})
    for library, pattern in LIBRARIES.items():
        if re.match(pattern, header):
            return library in reach(own[0])
    # What is left is the C library, or a generated header such as config.h.
    return bracket == "<" or (len(parts) == 1 and not (source.parent / header).exists())


def violations(root):
    src = root / "src"
    sources = sorted(src.rglob("*.[ch]"))
    assert sources
    for source in sources:
        name = source.relative_to(src)
        if name.parts[0] not in LAYERS:
            yield f"{name} is in no layer"
        for bracket, header in INCLUDE.findall(source.read_text(encoding="utf-8")):
            if not is_allowed(src, source, bracket, header):
                yield f"{name} includes {header}"


def test_project_keeps_to_its_layers(root):
    assert list(violations(root)) == []


@pytest.mark.parametrize(
    ("source", "header"),
    [
        ("rules/a.c", "<glib.h>"),
        ("rules/a.h", '"search/b.h"'),
        ("rules/a.c", '"rules/../game/b.h"'),
        ("rules/a.c", '"a.c"'),
        ("search/a.c", "<gio/gio.h>"),
        ("game/a.c", "<gtk/gtk.h>"),
        ("game/a.c", "<store/b.h>"),
        ("store/a.c", "<libsoup/soup.h>"),
        ("cli/a.c", '"store/b.h"'),
        ("ui/pages/home/a.c", '"ui/pages/play/b.h"'),
        ("ui/board/a.c", '"ui/pages/play/b.h"'),
    ],
)
def test_wrong_include_is_found(make_tree, source, header):
    tree = make_tree({f"src/{source}": f"#include {header}\n"})
    assert list(violations(tree)) == [f"{source} includes {header[1:-1]}"]


def test_unknown_folder_is_found(make_tree):
    assert list(violations(make_tree({"src/misc/a.c": ""}))) == ["misc/a.c is in no layer"]
