# SPDX-License-Identifier: GPL-3.0-or-later
"""The compiler refuses a call that is newer than the floor. This does the same for templates."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
GIR = Path(os.environ["IGISORO_GTK_DATADIR"], "gir-1.0")
FLOOR = {"Gtk-4.0": (4, 14), "Adw-1": (1, 5)}


@pytest.fixture(scope="module")
def classes():
    """For each class, its parent and what is too new in it: members, and None for itself."""
    found = {}
    for library, floor in FLOOR.items():
        prefix = library.partition("-")[0]
        for node in ElementTree.parse(GIR / f"{library}.gir").iterfind(".//{*}class"):
            parent = node.get("parent", "")
            found[prefix + node.get("name")] = (
                parent.replace(".", "") if "." in parent else prefix + parent,
                {
                    None if part is node else part.get("name")
                    for part in [node, *node.iterfind("{*}property"), *node.iterfind("{*}signal")]
                    if tuple(map(int, part.get("version", "0").split(".")[:2])) > floor
                },
            )
    return found


def too_new(template, classes):
    for node in [*template.iter("template"), *template.iter("object")]:
        used = {None} | {part.get("name", "").replace("_", "-") for part in node}
        name = node.get("parent") or node.get("class")
        name = "GtkWidget" if name.startswith("Igi") else name
        while name in classes:
            parent, newer = classes[name]
            yield from (f"{name}:{member}" if member else name for member in used & newer)
            name = parent


def test_templates_keep_to_the_floor(classes):
    templates = sorted(ROOT.glob("src/ui/**/*.ui"))
    assert templates
    faults = [
        (path.name, fault)
        for path in templates
        for fault in too_new(ElementTree.parse(path), classes)
    ]
    assert faults == []


def test_newer_classes_and_inherited_properties_are_found(classes):
    if "AdwWrapBox" not in classes:
        pytest.skip("This libadwaita is older than the example")
    template = ElementTree.fromstring("""
        <interface>
          <object class="AdwWrapBox"/>
          <object class="GtkButton"><property name="limit-events"/><property name="label"/></object>
        </interface>""")
    assert sorted(too_new(template, classes)) == ["AdwWrapBox", "GtkWidget:limit-events"]
