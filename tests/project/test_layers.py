# SPDX-License-Identifier: GPL-3.0-or-later
"""The shape of the sources: layers, circles of includes, open structures, names and licences."""

import re
from collections import defaultdict

import pytest

# A layer may also include whatever these may, and the C library.
LAYERS = {
    "rules": [],
    "search": ["rules"],
    "game": ["search", "GIO"],
    "coach": ["game"],
    "learn": ["coach"],
    "club": ["game"],
    "store": ["learn", "club"],
    "protocol": ["game", "json-glib"],
    "client": ["protocol", "libsoup"],
    "server": ["protocol", "club", "libsoup", "SQLite"],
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
ABOVE_PAGES = re.compile(r"ui/igi-(application|window|navigator)\b")
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|("(\\.|[^"\\])*"|'(\\.|[^'\\])*')""", re.S)


def read_sources(root, *folders):
    """Maps the path of each C file to its text without comments."""
    paths = sorted(path for folder in folders for path in (root / folder).rglob("*.[ch]"))
    assert paths
    return {
        str(path.relative_to(root)): COMMENT_OR_LITERAL.sub(
            lambda match: match[1] or " ", path.read_text(encoding="utf-8")
        )
        for path in paths
    }


def include_graph(sources):
    """Maps each file to those of `sources` that it includes."""

    def resolve(name, header):
        folders = ("src", "tests", "tools", name.rpartition("/")[0])
        return {f"{folder}/{header}" for folder in folders} & sources.keys()

    return {
        name: {found for _, header in INCLUDE.findall(text) for found in resolve(name, header)}
        for name, text in sources.items()
    }


def reach(graph, start):
    seen, pending = set(), [start]
    while pending:
        if (node := pending.pop()) not in seen:
            seen.add(node)
            pending += graph.get(node, [])
    return seen


# Layers


def page_of(parts):
    return parts[2] if parts[:2] == ["ui", "pages"] else None


def is_allowed(root, name, bracket, header):
    own, parts = name.split("/"), header.split("/")
    if ".." in parts:
        return False
    if parts[0] in LAYERS:
        # Only the files at the top of ui/ know the pages, the navigator and what is above it.
        is_top = own[0] == "ui" and len(own) == 2
        is_shared = page_of(parts) in {None, page_of(own)} and not ABOVE_PAGES.match(header)
        return parts[0] in reach(LAYERS, own[0]) and (is_top or is_shared)
    for library, pattern in LIBRARIES.items():
        if re.match(pattern, header):
            return library in reach(LAYERS, own[0])
    # What is left is the C library, or a generated header such as config.h.
    is_local = ((root / "src" / name).parent / header).exists()
    return bracket == "<" or (len(parts) == 1 and not is_local)


def wrong_includes(root):
    for path, text in read_sources(root, "src").items():
        name = path.removeprefix("src/")
        if name.partition("/")[0] not in LAYERS:
            yield f"{name} is in no layer"
        for bracket, header in INCLUDE.findall(text):
            if not is_allowed(root, name, bracket, header):
                yield f"{name} includes {header}"


def test_includes_point_down_the_layers(root):
    assert list(wrong_includes(root)) == []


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
        ("protocol/a.c", "<libsoup/soup.h>"),
        ("server/a.c", '"client/b.h"'),
        ("app/a.c", "<adwaita.h>"),
        ("app/a.c", '"ui/b.h"'),
        ("cli/a.c", '"store/b.h"'),
        ("ui/pages/home/a.c", '"ui/pages/play/b.h"'),
        ("ui/pages/home/a.c", '"ui/igi-application.h"'),
        ("ui/pages/home/a.h", '"ui/igi-window-private.h"'),
        ("ui/pages/home/a.c", '"ui/igi-navigator.h"'),
        ("ui/widgets/a.c", '"ui/igi-window.h"'),
        ("ui/board/a.c", '"ui/pages/play/b.h"'),
    ],
)
def test_wrong_include_is_found(make_tree, source, header):
    tree = make_tree({f"src/{source}": f"#include {header}\n"})
    assert list(wrong_includes(tree)) == [f"{source} includes {header[1:-1]}"]


def test_unknown_folder_is_found(make_tree):
    assert list(wrong_includes(make_tree({"src/misc/a.c": ""}))) == ["misc/a.c is in no layer"]


# Circles


def circles(root):
    """The groups of more than two units that reach each other. A unit is a .c with its headers."""

    def unit_of(path):
        return re.sub(r"^src/|(-private)?\.[ch]$", "", path)

    graph = defaultdict(set)
    for path, included in include_graph(read_sources(root, "src")).items():
        graph[unit_of(path)] |= set(map(unit_of, included))
    reached = {unit: reach(graph, unit) for unit in graph}
    groups = {frozenset(b for b in reached[a] if a in reached[b]) for a in graph}
    return sorted(" ".join(sorted(group)) for group in groups if len(group) > 2)


def test_at_most_two_units_reach_each_other(root):
    assert circles(root) == []


@pytest.mark.parametrize(
    ("edges", "found"),
    [
        pytest.param("ab ba", [], id="pair"),
        pytest.param("ab ac bc", [], id="no-circle"),
        pytest.param("ab bc ca", ["ui/a ui/b ui/c"], id="ring"),
        pytest.param("ab ba bc cb", ["ui/a ui/b ui/c"], id="two-pairs"),
    ],
)
def test_circle_is_found(make_tree, edges, found):
    files = defaultdict(str, {f"src/ui/{unit}.h": "" for unit in "abc"})
    for source, header in edges.split():
        files[f"src/ui/{source}.c"] += f'#include "ui/{header}.h"\n'
    assert circles(make_tree(files)) == found


# Instance structures

INSTANCE = re.compile(r"^struct _(\w+)(?<!Class)(?<!Interface)\s*\{", re.MULTILINE)


def spread_objects(root):
    """Maps each object whose fields more than two .c files can see to the number of those."""
    sources = read_sources(root, "src", "tools")
    graph = include_graph(sources)
    views = [reach(graph, path) for path in sources if path.endswith(".c")]
    return {
        name: count
        for path, text in sources.items()
        for name in INSTANCE.findall(text)
        if (count := sum(path in view for view in views)) > 2
    }


def test_no_object_is_open_to_more_than_two_files(root):
    assert spread_objects(root) == {}


def test_spread_object_is_found(make_tree):
    files = {
        "src/ui/a-private.h": "struct _IgiA\n{\n};\nstruct _IgiAClass\n{\n};\n",
        "src/ui/a.c": '#include "ui/a-private.h"\n',
        "src/ui/b.c": '#include "ui/a-private.h"\n',
        "src/ui/c.h": '#include "ui/a-private.h"\n',
    }
    assert spread_objects(make_tree(files)) == {}
    assert spread_objects(make_tree({"src/ui/d.c": '#include "ui/c.h"\n'})) == {"IgiA": 3}


# Names of types

# A forward declaration, with a typedef or by G_DECLARE_FINAL_TYPE, defines nothing.
TYPE_DEFINITION = re.compile(
    r"""^(?:typedef\s+)?(?:struct|union|enum)\s+_?(\w+)\s*\{
      | ^\}\s*(\w+);
      | ^typedef\s+(?:struct|union|enum)\s*\{[^\n]*\}\s*(\w+);
      | ^typedef\s[^;{(]*\(\s*\*?\s*(\w+)\)
      | ^typedef\s+(?!struct|union|enum)[^;{(]*?(\w+)(?:\[\w*\])*;
      | ^G_DECLARE_(?:DERIVABLE_TYPE|INTERFACE)\s*\(\s*(\w+)""",
    re.MULTILINE | re.VERBOSE,
)


def shared_names(root):
    homes = defaultdict(set)
    for path, text in read_sources(root, "src", "tools").items():
        for match in TYPE_DEFINITION.finditer(text):
            homes[match[match.lastindex]].add(path)
    return {name: sorted(paths) for name, paths in homes.items() if len(paths) > 1}


def test_no_two_types_share_a_name(root):
    assert shared_names(root) == {}


@pytest.mark.parametrize(
    "definition",
    [
        "typedef struct\n{\n  int a;\n} IgiA;",
        "typedef enum\n{\n  B,\n} IgiA;",
        "typedef enum { B } IgiA;",
        "struct _IgiA\n{\n  GObject parent_instance;\n};",
        "typedef void (*IgiA) (int a);",
        "typedef guint8 IgiA[4];",
        "G_DECLARE_INTERFACE (IgiA, igi_a, IGI, A, GObject)",
    ],
)
def test_shared_name_is_found(make_tree, definition):
    files = {"src/game/a.h": "typedef struct IgiA IgiA;", "src/game/a.c": "struct IgiA\n{\n};"}
    assert shared_names(make_tree(files)) == {}
    tree = make_tree({"tools/b.c": definition})
    assert shared_names(tree) == {"IgiA": ["src/game/a.c", "tools/b.c"]}


# Variants

GAME_QUESTION = re.compile(
    r"""is_(tsoro|fuva)
      | (==|!=|&|\bcase)\s*\(?IGI_RULES_(TSORO|FUVA) | IGI_RULES_(TSORO|FUVA)\)?\s*(==|!=|&(?!&))
      | (cmp0?|equal|prefix)\s*\([^;)]*"(tsoro|fuva)""",
    re.IGNORECASE | re.VERBOSE,
)


def game_questions(root):
    return [
        path
        for path, text in read_sources(root, "src").items()
        if not path.startswith(("src/rules/", "src/search/")) and GAME_QUESTION.search(text)
    ]


def test_only_rules_and_search_ask_which_game(root):
    assert game_questions(root) == []


@pytest.mark.parametrize(
    "question",
    [
        "igi_rules_is_tsoro (rules)",
        "rules == IGI_RULES_TSORO",
        "rules & IGI_RULES_TSORO",
        "case IGI_RULES_TSORO:",
        'g_str_equal (variant->id, "tsoro")',
        "igi_rules_is_fuva (rules)",
        "IGI_RULES_FUVA != rules",
        'g_str_equal (variant->id, "fuva")',
    ],
)
def test_question_for_a_game_is_found(make_tree, question):
    files = {"src/rules/a.c": question, "src/ui/a.c": question, "src/ui/b.c": f"/* {question} */"}
    assert game_questions(make_tree(files)) == ["src/ui/a.c"]


# Licences

SOURCE_FOLDERS = (".ci", "build-aux", "data", "flatpak", "help", "src", "tests", "tools")
SOURCE_SUFFIXES = {".c", ".h", ".css", ".html", ".js", ".py", ".sh", ".ts", ".ui"}
# Released with version 1.0 and kept byte for byte, as the proof that the protocol has not changed.
RELEASED = {
    f"tests/server/{name}.py"
    for name in ("conftest", "serving", "test_games", "test_guards", "test_storage")
}


def unlicensed(root):
    for path in sorted(path for folder in SOURCE_FOLDERS for path in (root / folder).rglob("*")):
        name = str(path.relative_to(root))
        if path.is_file() and name not in RELEASED:
            with path.open("rb") as file:
                head = file.read(200)
            is_source = path.suffix in SOURCE_SUFFIXES or head.startswith(b"#!")
            if is_source and b"SPDX-License-Identifier: " not in head:
                yield name


def test_every_source_names_its_licence(root):
    assert list(unlicensed(root)) == []


@pytest.mark.parametrize("name", ["src/ui/a.ui", "tests/server/test_new.py", "tools/script"])
def test_missing_licence_is_found(make_tree, name):
    text = "#!/bin/sh\n" if name == "tools/script" else "\n"
    tree = make_tree({name: text, "tests/server/serving.py": "", "data/a.txt": ""})
    assert list(unlicensed(tree)) == [name]
